#pragma once

#include "common/grader/pipeline/assignment.hpp"

namespace rasterlab {

/// The zip for "gradescope", "autolab" or "prairielearn". It grades by the rubric in that file, or
/// by the default one if the path is empty. Throws UsageError for a mistake in the rubric.
std::string make_bundle(const Assignment& assignment, const std::string& platform,
                        const fs::path& rubric, Language language);

}  // namespace rasterlab
