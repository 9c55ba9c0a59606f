#include "assignment1/instructor/frustum.hpp"

#include <stdexcept>

#include "common/math/transform.hpp"

namespace rasterlab::assignment1 {

Eigen::Matrix4f lecture_frustum(const ViewBox& box) {
    return -flip_handedness() * opengl_frustum(box);
}

Eigen::Matrix4f opengl_frustum(const ViewBox& box) {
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

}  // namespace rasterlab::assignment1
