#pragma once

#include "common/judging/pixels/samples.hpp"

namespace rasterlab::pixels {

constexpr Colour kEdgeColour = {255, 70, 200};
constexpr Colour kFocusColour = {255, 235, 60};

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

std::vector<Pixel> pixels_under(const Lens& lens);

/// Adds the pixels, the shapes' true edges, and the samples if they are known.
void magnify(Figure& figure, const Lens& lens, const Picture& picture,
             const std::vector<Shape>& shapes, const std::optional<Pattern>& samples);

}  // namespace rasterlab::pixels
