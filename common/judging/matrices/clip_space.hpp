#pragma once

#include <vector>

#include "common/judging/conventions.hpp"
#include "common/support/lists.hpp"

namespace rasterlab::matrices {

/// The z at which each plane lands, after the divide.
struct DepthRange {
    double near_lands;
    double far_lands;

    bool operator==(const DepthRange&) const = default;
};

/// Where a course wants the frustum to land.
struct ClipSpace {
    /// Any of them will do. These are the lecture's and OpenGL's.
    std::vector<DepthRange> depths = {{1, -1}, {-1, 1}};
    /// -1 if y points down, as in Vulkan.
    float y_sign = 1;

    bool operator==(const ClipSpace&) const = default;
};

/// The rubric's keys for it, each with its choices.
std::map<std::string, Strings> clip_space_choices();

ClipSpace clip_space_of(const Conventions& conventions);

}  // namespace rasterlab::matrices
