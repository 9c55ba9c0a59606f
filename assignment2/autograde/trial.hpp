#pragma once

#include "assignment2/judge/assess.hpp"
#include "common/grader/pipeline/assignment.hpp"

namespace rasterlab::assignment2 {

/// What the search for causes needs to know: the projection first, and then the fill.
std::vector<repair::Measured> measured_in(const Judged& judged, const Traits& traits);

Trial try_guesses(const Runner& runner, const Evidence& before, std::uint32_t seed);

}  // namespace rasterlab::assignment2
