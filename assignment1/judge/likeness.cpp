#include "assignment1/judge/scene.hpp"

#include <complex>

namespace rasterlab::assignment1 {
namespace {

constexpr double kSmallest = 0.33;
/// Any larger, and of the three sides only the base is left on the screen.
constexpr double kLargest = 2.85;

/// Each is x + iy. The screen runs from -1 to 1.
using Corners = std::array<std::complex<double>, 3>;

/// Nothing if a corner is behind the eye, or a side passes through infinity.
std::optional<Corners> corners_of(const Transforms& transforms) {
    const Pipeline pipeline(transforms, kSceneSize, kSceneSize, false);
    const Mesh triangle = scene_triangle();
    const double first_w = project(pipeline, triangle.positions[0]).position.w();
    Corners corners;
    for (int i = 0; i < 3; ++i) {
        const ClipVertex vertex = project(pipeline, triangle.positions[i]);
        if (!(vertex.position.w() * first_w > 0) || (pipeline.has_eye && vertex.ahead <= 0)) {
            return std::nullopt;
        }
        corners[i] = std::complex(vertex.position.x(), vertex.position.y()) / vertex.position.w();
    }
    return corners;
}

}  // namespace

bool shows_the_triangle(const Transforms& actual, const Transforms& due) {
    const std::optional<Corners> corners = corners_of(actual);
    const std::optional<Corners> due_corners = corners_of(due);
    if (!corners || !due_corners) {
        return false;
    }
    // The map from one triangle to the other is a turn plus a reflection, which takes z to
    // turn * z + reflection * conj(z). It stretches most by the sum of their sizes, and least by
    // the difference.
    const std::complex<double> a = (*due_corners)[1] - (*due_corners)[0];
    const std::complex<double> b = (*due_corners)[2] - (*due_corners)[0];
    const std::complex<double> new_a = (*corners)[1] - (*corners)[0];
    const std::complex<double> new_b = (*corners)[2] - (*corners)[0];
    const double determinant = std::abs(a * std::conj(b) - b * std::conj(a));
    const double turn = std::abs(new_a * std::conj(b) - new_b * std::conj(a)) / determinant;
    const double reflection = std::abs(a * new_b - b * new_a) / determinant;
    const double most = turn + reflection;
    const auto is_in_reach = [&](std::complex<double> corner) {
        return std::max(std::abs(corner.real()), std::abs(corner.imag())) <= std::max(1.0, most);
    };
    return std::abs(turn - reflection) >= kSmallest && most <= kLargest &&
           std::ranges::all_of(*corners, is_in_reach);
}

}  // namespace rasterlab::assignment1
