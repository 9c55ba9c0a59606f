#pragma once

#include <array>

#include "common/judging/matrices/calls.hpp"
#include "common/render/canvas.hpp"
#include "common/render/mesh.hpp"

/// The course's scene: one triangle, seen from (0, 0, 5).
namespace rasterlab::assignment1 {

using namespace matrices;

constexpr int kSceneSize = 700;

Mesh scene_triangle();

Canvas draw_scene(const Eigen::Matrix4f& model, const Eigen::Matrix4f& projection);

}  // namespace rasterlab::assignment1
