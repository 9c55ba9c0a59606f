#pragma once

namespace rasterlab {

/// `from` at t = 0 and `to` at t = 1, for numbers and vectors alike.
template <typename Value, typename Scalar>
Value interpolate_linear(const Value& from, const Value& to, Scalar t) {
    return from * (1 - t) + to * t;
}

/// The quadratic Bezier curve that leaves `from` towards `control` and ends at `to`.
template <typename Value, typename Scalar>
Value interpolate_quadratic(const Value& from, const Value& control, const Value& to, Scalar t) {
    return interpolate_linear(interpolate_linear(from, control, t),
                              interpolate_linear(control, to, t), t);
}

}  // namespace rasterlab
