#pragma once

#include "assignment1/judge/assess.hpp"
#include "common/io/files.hpp"
#include "common/score/result.hpp"

namespace rasterlab::assignment1 {

/// Those that `rasterlab handout` built in.
Weights course_weights();

/// The grader's result, by the weights that this copy was handed out with.
Result result_for(const Assessment& assessment);

/// Prints it, and writes it with its pictures to `page`.
void announce(const Result& result, const Assessment& assessment, const fs::path& page,
              Language language);

}  // namespace rasterlab::assignment1
