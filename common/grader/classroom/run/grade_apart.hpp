#pragma once

#include "common/grader/classroom/run/grade_student.hpp"

namespace rasterlab {

/// Does `grade_student` for each of the entrants, each in a process of its own and `jobs` at a
/// time. If that process crashes or overruns, the student has a `grader_error` and the rest go on.
/// Throws WriteError.
std::vector<StudentSummary> grade_apart(const std::vector<const Entrant*>& entrants,
                                        const Inputs& inputs, const EvidenceCache& cache,
                                        const std::string& strays, unsigned jobs);

}  // namespace rasterlab
