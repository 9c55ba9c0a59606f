#pragma once

#include "common/render/canvas.hpp"

namespace rasterlab {

/// The inks of a difference picture.
constexpr Ink kInBoth = 1;
constexpr Ink kOnlyExpected = 2;
constexpr Ink kOnlyActual = 3;

struct Comparison {
    Canvas difference;
    /// Lit pixels of one picture with none of the other's within reach.
    size_t missing = 0;
    size_t extra = 0;

    bool matches() const { return missing == 0 && extra == 0; }
};

/// Compares lit pixels both ways, by distance. Comparing pixel for pixel would not do: a blank
/// picture agrees with a wireframe on 99% of them, and two good line drawers share few lit ones.
Comparison compare_pictures(const Canvas& expected, const Canvas& actual, int reach_pixels = 2);

}  // namespace rasterlab
