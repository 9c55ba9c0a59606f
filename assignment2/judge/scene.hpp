#pragma once

#include <Eigen/Core>
#include <optional>

#include "common/judging/pixels/picture.hpp"

/// The course's scene: a green triangle in front of a blue one, seen from (0, 0, 5).
namespace rasterlab::assignment2 {

using namespace pixels;

constexpr int kSceneSide = 700;
/// A report shows it this small, which takes a twelfth of the time to draw.
constexpr int kReportSide = 200;

constexpr std::array<SceneTriangle, 2> kScene = {
    {{{{{2, 0, -2}, {0, 2, -2}, {-2, 0, -2}}}, {217, 238, 185}},
     {{{{3.5, -1, -5}, {2.5, 1.5, -5}, {-1, 0.5, -5}}}, {185, 217, 238}}}};

struct SceneRequest {
    int side = kSceneSide;
    bool is_supersampled = false;
    /// The blue triangle is drawn first.
    bool is_swapped = false;
    bool wants_depths = false;
};

/// Where the matrix puts the scene's triangles on a square canvas, with z after the divide in place
/// of distances. Nothing if a corner lands nowhere, or so far off that filling would never end.
std::optional<std::vector<Shape>> scene_on_screen(const Eigen::Matrix4f& world_to_clip, int side);

/// Whether the green triangle points up and is not mirrored, at whatever size.
bool stands_upright(const Eigen::Matrix4f& world_to_clip);

/// Whether it puts them where they are due, within a hundredth of the canvas.
bool lands_right(const Eigen::Matrix4f& world_to_clip);

}  // namespace rasterlab::assignment2
