#pragma once

#include "common/judging/matrices/calls.hpp"
#include "common/render/canvas.hpp"
#include "common/render/clip.hpp"
#include "common/render/mesh.hpp"

/// The course's scene: one triangle, seen from (0, 0, 5).
namespace rasterlab::assignment1 {

using namespace matrices;

constexpr int kSceneSize = 700;

Mesh scene_triangle();

Canvas draw_scene(const Eigen::Matrix4f& model, const Eigen::Matrix4f& projection);

/// Whether `actual` still draws the scene's whole triangle, however turned, flipped or shifted, at
/// between a third and about three times the size that `due` gives it. Tips that are cut off only
/// because it is too large are forgiven; a blank, a dot and a sliver are not the triangle.
bool shows_the_triangle(const Transforms& actual, const Transforms& due);

}  // namespace rasterlab::assignment1
