#pragma once

#include <Eigen/Core>
#include <string>
#include <vector>

namespace rasterlab {

/// "(1, 0, 0.5)"
std::string describe_vector(const Eigen::Vector3f& vector);

/// Four lines of four aligned numbers.
std::vector<std::string> describe_rows(const Eigen::Matrix4f& matrix);

}  // namespace rasterlab
