#pragma once

#include "common/classroom/cache.hpp"
#include "common/classroom/inputs.hpp"
#include "common/classroom/summary.hpp"

namespace rasterlab {

/// Scores one student, with whatever a person has decided about them, and drafts their files.
/// `strays` are the digests of the submissions whose owner is uncertain.
Mark grade_student(const Entrant& entrant, const Inputs& inputs, const EvidenceCache& cache,
                   const std::string& strays);

}  // namespace rasterlab
