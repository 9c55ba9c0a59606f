#pragma once

#include <stdexcept>
#include "common/math/transform.hpp"
#include "common/math/view_volume.hpp"

/// The general, off-centre perspective projection. The box's sides are measured on the near plane.
/// Throws std::invalid_argument for a box with no volume, or planes that are not ahead of the eye.
namespace rasterlab::assignment1 {

/// Near to z = -1 and far to z = +1. Visible points get positive w.
inline Eigen::Matrix4f opengl_frustum(const ViewBox& box) {
    require_volume(box);
    const float n = box.z_near;
    const float f = box.z_far;
    if (n <= 0 || f <= 0) {
        throw std::invalid_argument("a frustum's near and far are distances, and must be positive");
    }
    Eigen::Matrix4f squash;
    // clang-format off
    squash << n, 0,     0,     0,
              0, n,     0,     0,
              0, 0, n + f, n * f,
              0, 0,    -1,     0;
    // clang-format on
    return orthographic(box) * squash;
}

/// Near to z = +1 and far to z = -1. Visible points get negative w.
inline Eigen::Matrix4f lecture_frustum(const ViewBox& box) {
    return -flip_handedness() * opengl_frustum(box);
}

}  // namespace rasterlab::assignment1
