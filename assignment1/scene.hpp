#pragma once

#include <array>

#include "common/render/canvas.hpp"
#include "common/render/mesh.hpp"

/// The course's scene: one triangle, seen from (0, 0, 5).
namespace rasterlab::assignment1 {

constexpr int kSceneSize = 700;
constexpr float kEyeDistance = 5;

/// Field of view, aspect ratio, zNear and zFar.
constexpr std::array<float, 4> kSceneProjection = {45, 1, 0.1F, 50};
/// The same view with planes close around the triangle. With the scene's own, the near plane is too
/// small to see from the side and everything lands against the cube's far face.
constexpr std::array<float, 4> kSquashProjection = {45, 1, 3, 9};

/// The angles at which pictures are graded, in degrees.
constexpr std::array<float, 4> kPictureAngles = {0, 20, 90, -135};

Mesh scene_triangle();
Eigen::Matrix4f scene_view();

Canvas draw_scene(const Eigen::Matrix4f& model, const Eigen::Matrix4f& projection);

}  // namespace rasterlab::assignment1
