#pragma once

#include "common/judging/pixels/picture.hpp"

namespace rasterlab::pixels {

/// A square grid of samples.
struct Pattern {
    int side = 1;
    /// Between neighbouring samples, in pixels.
    double step = 0;
    /// Of the grid's middle, from the pixel's centre.
    Point shift = {};

    /// Counted row by row.
    Point sample_of(Pixel pixel, int index) const;
    std::vector<Point> samples_of(Pixel pixel) const;
    /// Around the pixel's centre, and all within the pixel.
    bool is_right() const;
};

constexpr Pattern kCentres = {1, 0};
constexpr Pattern kQuarters = {2, 0.5};

}  // namespace rasterlab::pixels
