#pragma once

#include "common/grader/pipeline/assignment.hpp"

namespace rasterlab {

/// The zip that students receive: the files that instructor/handout.txt lists, and no others. Those
/// that it gives no new name go under framework/. The rubric's weights, and not its seed,
/// replace the file weights.toml, and the texts follow the rubric.
std::string make_handout(const Assignment& assignment, const fs::path& rubric_file);

/// The zip for "gradescope", "autolab" or "prairielearn". It grades by the rubric in that file, or
/// by the default one if the path is empty. Throws UsageError for a mistake in the rubric.
std::string make_bundle(const Assignment& assignment, const std::string& platform,
                        const fs::path& rubric, Language language);

}  // namespace rasterlab
