#pragma once

#include "assignment1/judge/scene.hpp"
#include "common/judging/figure.hpp"
#include "common/judging/matrices/clip_space.hpp"

namespace rasterlab::assignment1 {

/// In a smaller figure, the labels have no room.
constexpr int kLeastSquashSide = 520;

struct SquashLayout {
    int width;
    int height;
    /// From 0, where the frustum is untouched, to 1, where the matrix puts it.
    float progress = 1;
};

/// A projection seen from the side and from above. The upper panels show the true frustum and the
/// region that the matrix really keeps. The lower show the frustum and the scene on their way into
/// the cube, or whatever box the course's clip space is.
Figure squash_view(const Sample& projection, const Mesh& scene, const Eigen::Matrix4f& model_view,
                   const ClipSpace& space, const SquashLayout& layout);

}  // namespace rasterlab::assignment1
