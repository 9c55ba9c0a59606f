#pragma once

#include "assignment2/judge/assess.hpp"
#include "common/grader/pipeline/callables.hpp"

namespace rasterlab::assignment2 {

/// Each way in which the submission draws, the best first. None if it cannot be made to draw.
std::vector<Judged> judge_submission(const Runner& runner, std::uint32_t seed);

/// Those that lose the fewest required points first, and then the fewest of the bonus.
std::vector<Judged> best_first(const std::vector<Work>& works, std::uint32_t seed);

Evidence examine(const Runner& runner, std::uint32_t seed);

}  // namespace rasterlab::assignment2
