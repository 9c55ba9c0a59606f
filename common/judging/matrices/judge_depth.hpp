#pragma once

#include <optional>

#include "common/judging/matrices/judge.hpp"

namespace rasterlab::matrices {

/// Whether the near and far planes land where they are due, for projections whose w is right.
std::optional<Finding> judge_depth(const std::vector<Sample>& samples, const ClipSpace& space);

/// The z at which a point on the gaze lands, after the divide.
double landing_depth(const Eigen::Matrix4f& projection, double view_z);

}  // namespace rasterlab::matrices
