#pragma once

#include "assignment1/judge/scene.hpp"
#include "common/judging/figure.hpp"

namespace rasterlab::assignment1 {

/// A projection seen from the side and from above. The upper panels show the true frustum and the
/// region that the matrix really keeps. The lower show the frustum and the scene on their way into
/// the cube: untouched at `progress` 0, and where the matrix puts them at 1.
Figure squash_view(const Sample& projection, const Mesh& scene, const Eigen::Matrix4f& model_view,
                   float progress, int width, int height);

}  // namespace rasterlab::assignment1
