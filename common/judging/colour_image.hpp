#pragma once

#include "common/render/canvas.hpp"

namespace rasterlab {

/// A picture in any colours, stored top row first. A `Canvas` has only a palette's.
struct ColourImage {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels = {};
};

}  // namespace rasterlab
