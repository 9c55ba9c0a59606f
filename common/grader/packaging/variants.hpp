#pragma once

#include "common/grader/base/archive_writer.hpp"
#include "common/grader/scoring/rubric.hpp"

namespace rasterlab {

/// Rewrites a handout's texts for the course's rubric, as the assignment's instructor/variants.yaml
/// says. The files are those under `top`. Throws GraderError if a passage is no longer there.
void follow_rubric(FileSet& files, const std::string& top, const Assignment& assignment,
                   const Rubric& rubric);

}  // namespace rasterlab
