#pragma once

#include <stdexcept>

#include "common/math/view_volume.hpp"

/// The general, off-centre perspective projection. The box's sides are measured on the near plane.
/// Throws std::invalid_argument for a box with no volume, or planes that are not ahead of the eye.
namespace rasterlab::assignment1 {

/// Near to z = +1 and far to z = -1. Visible points get negative w.
Eigen::Matrix4f lecture_frustum(const ViewBox& box);

/// Near to z = -1 and far to z = +1. Visible points get positive w.
Eigen::Matrix4f opengl_frustum(const ViewBox& box);

}  // namespace rasterlab::assignment1
