#pragma once

// What the guesses at a cause are written with. assignment2/causes puts these into a copy of the
// student's code.
#include <cmath>

#include "switches.hpp"

namespace rasterlab_probe {

inline float far_if_zero(bool is_on, float depth) {
    return is_on && depth == 0 ? INFINITY : depth;
}

// A side of a bounding box, moved out past any of the grader's triangles but not off their sheet.

constexpr int kPastAnyTriangle = 64;

template <typename Number>
Number lowered(bool is_moved, Number side) {
    return !is_moved ? side : side > kPastAnyTriangle ? side - kPastAnyTriangle : 0;
}

template <typename Number>
Number raised(bool is_moved, Number side) {
    return !is_moved                 ? side
           : side > kPastAnyTriangle ? side + kPastAnyTriangle
                                     : kPastAnyTriangle - 1;
}

}  // namespace rasterlab_probe
