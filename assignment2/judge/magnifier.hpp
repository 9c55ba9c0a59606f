#pragma once

#include "assignment2/judge/pattern.hpp"
#include "common/image/figure.hpp"

namespace rasterlab::assignment2 {

/// Some pixels of a picture, to be drawn large.
struct Lens {
    /// The pixel in the middle, which is outlined.
    Pixel focus;
    /// How many pixels are shown on each side of it, and how large each is drawn.
    int reach_x;
    int reach_y;
    int cell;
    /// Where the top left corner goes in the figure.
    Figure::Point place;
};

/// Adds the pixels, the shapes' true edges, and the samples if they are known.
void magnify(Figure& figure, const Lens& lens, const Picture& picture,
             const std::vector<Shape>& shapes, const std::optional<Pattern>& samples);

/// What the pixel should be: for each sample, the colour of the nearest probe that covers it.
Rgb due_colour(const Probes& probes, Pixel pixel, const Pattern& pattern);

/// The student's pixels around `focus`, beside those that were due.
Figure proof_of(const Drawing& drawing, Pixel focus, const std::optional<Pattern>& theirs,
                const Pattern& due);

}  // namespace rasterlab::assignment2
