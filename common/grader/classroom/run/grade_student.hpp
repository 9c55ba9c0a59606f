#pragma once

#include "common/grader/classroom/gradebook/summary.hpp"
#include "common/grader/classroom/marking/cache.hpp"
#include "common/grader/classroom/run/inputs.hpp"

namespace rasterlab {

/// Scores one student, with whatever a person has decided about them, and drafts their files.
/// `strays` are the digests of the submissions whose owner is uncertain.
StudentSummary grade_student(const Entrant& entrant, const Inputs& inputs,
                             const EvidenceCache& cache, const std::string& strays);

}  // namespace rasterlab
