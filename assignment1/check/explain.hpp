#pragma once

#include <Eigen/Core>

#include "common/support/messages.hpp"

namespace rasterlab::assignment1 {

/// What the matrix does to a point, such as "moves z by 25.05, then scales x by 24.1".
Text matrix_in_words(const Eigen::Matrix4f& matrix);

}  // namespace rasterlab::assignment1
