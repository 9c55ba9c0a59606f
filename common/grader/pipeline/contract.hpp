#pragma once

#include "common/grader/pipeline/assignment.hpp"

namespace rasterlab {

/// Throws GraderError unless the evidence uses the assignment's own items and ids, has a check for
/// every item, and charges exactly its findings. Otherwise a slip of the assignment's author would
/// become a student's zero.
void require_consistent(const Assignment& assignment, const Evidence& evidence);

}  // namespace rasterlab
