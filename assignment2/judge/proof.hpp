#pragma once

#include "assignment2/judge/pattern.hpp"
#include "common/judging/pixels/magnifier.hpp"

namespace rasterlab::assignment2 {

/// What the pixel should be: for each sample, the colour of the nearest probe that covers it.
Rgb due_colour(const Probes& probes, Pixel pixel, const Pattern& pattern);

/// The student's pixels around `focus`, beside those that were due.
Figure proof_of(const Drawing& drawing, Pixel focus, const std::optional<Pattern>& theirs,
                const Pattern& due);

}  // namespace rasterlab::assignment2
