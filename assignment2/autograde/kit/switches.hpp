#pragma once

// What the guesses at a cause are written with. assignment2/causes puts these into a copy of the
// student's code.
#include <cmath>
#include <type_traits>

namespace rasterlab_probe {

/// The value of one of Eigen's expressions. Anything else stays as it is.
template <typename Value>
auto plain(const Value& value) {
    if constexpr (std::is_class<Value>::value) {
        return typename Value::PlainObject(value);
    } else {
        return value;
    }
}

inline float cut(bool keeps_fraction, double value) {
    return static_cast<float>(keeps_fraction ? value : static_cast<int>(value));
}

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
