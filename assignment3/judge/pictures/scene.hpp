#pragma once

#include "assignment3/judge/surface.hpp"

/// The models and textures, which are all made by formulas. Faces are in view space.
namespace rasterlab::assignment3 {

/// 1 over the tangent of half the field of view, which is 45 degrees.
constexpr float kZoom = 2.4142136F;
/// Every model stands here.
inline const Vec kSceneCentre(0, 0, -10);
inline const Vec kClay(148.0F / 255, 121.0F / 255, 92.0F / 255);

/// In pixels from the bottom left. Its z is 0.
Vec on_screen(const Vec& point, int side);

enum class Model { torus, ball, floor };

/// Turned about its own upright axis, and then tipped towards the eye.
std::vector<Face> faces_of(Model model, float turn_degrees, float tip_degrees);

/// Checks whose colour changes with u and v, so that a swap or a flip shows.
Map colour_map();
/// Grey domes, on a map that is not square.
Map height_map();
/// So small that its texels can be counted.
Map tiny_map();

}  // namespace rasterlab::assignment3
