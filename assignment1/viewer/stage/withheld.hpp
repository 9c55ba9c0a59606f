#pragma once

#include <optional>

#include "common/render/depth_buffer.hpp"

/// The views that need a part of some assignment's answer. A handout has lesser ones in their
/// place.
namespace rasterlab::assignment1 {

Eigen::Matrix4f parallel_view(float half_height, float aspect_ratio);

/// What hides lines. Nothing in a handout.
std::optional<DepthBuffer> hiding_surfaces(const Canvas& canvas, const Mesh& mesh,
                                           const Transforms& transforms);

}  // namespace rasterlab::assignment1
