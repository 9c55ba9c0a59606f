#include "assignment1/judge/scene.hpp"

#include <Eigen/LU>

namespace rasterlab::assignment1 {
namespace {

constexpr double kSmallest = 0.33;
/// Any larger, and of the three sides only the base is left on the screen.
constexpr double kLargest = 2.85;

/// One column for each corner. The screen runs from -1 to 1.
using Corners = Eigen::Matrix<double, 2, 3>;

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
        corners.col(i) = vertex.position.head<2>() / vertex.position.w();
    }
    return corners;
}

Eigen::Matrix2d sides_of(const Corners& corners) {
    return corners.rightCols<2>().colwise() - corners.col(0);
}

}  // namespace

bool shows_the_triangle(const Transforms& actual, const Transforms& due) {
    const std::optional<Corners> corners = corners_of(actual);
    const std::optional<Corners> due_corners = corners_of(due);
    if (!corners || !due_corners) {
        return false;
    }
    // The map from one triangle to the other is a turn plus a reflection. It stretches most by the
    // sum of their sizes, and least by the difference.
    const Eigen::Matrix2d map = sides_of(*corners) * sides_of(*due_corners).inverse();
    const double turn = std::hypot(map(0, 0) + map(1, 1), map(1, 0) - map(0, 1)) / 2;
    const double reflection = std::hypot(map(0, 0) - map(1, 1), map(1, 0) + map(0, 1)) / 2;
    const double most = turn + reflection;
    return std::abs(turn - reflection) >= kSmallest && most <= kLargest &&
           corners->cwiseAbs().maxCoeff() <= std::max(1.0, most);
}

}  // namespace rasterlab::assignment1
