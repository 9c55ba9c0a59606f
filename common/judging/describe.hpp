#pragma once

#include <Eigen/Core>
#include <string>
#include "common/support/lists.hpp"

namespace rasterlab {

/// "(1, 0, 0.5)"
std::string describe_vector(const Eigen::Vector3f& vector);

/// Four lines of four aligned numbers.
Strings describe_rows(const Eigen::Matrix4f& matrix);

}  // namespace rasterlab
