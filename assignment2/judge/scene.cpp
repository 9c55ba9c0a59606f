#include "assignment2/judge/scene.hpp"

#include <cmath>

#include "common/judging/matrices/calls.hpp"
#include "common/math/transform.hpp"

namespace rasterlab::assignment2 {

std::optional<std::vector<Shape>> scene_on_screen(const Eigen::Matrix4f& world_to_clip, int side) {
    std::vector<Shape> shapes;
    for (const SceneTriangle& triangle : kScene) {
        Shape& shape = shapes.emplace_back(Shape{{}, {}, triangle.colour});
        for (size_t i = 0; i < 3; ++i) {
            const auto [x, y, z] = triangle.corners[i];
            const auto row = [&, x = x, y = y, z = z](int r) {
                return x * world_to_clip(r, 0) + y * world_to_clip(r, 1) + z * world_to_clip(r, 2) +
                       world_to_clip(r, 3);
            };
            const Point landed = {row(0) / row(3), row(1) / row(3)};
            if (!(std::hypot(landed.x, landed.y) < 5)) {
                return std::nullopt;
            }
            shape.corners[i] = {(landed.x + 1) * side / 2, (landed.y + 1) * side / 2};
            shape.distances[i] = row(2) / row(3);
        }
    }
    return shapes;
}

bool stands_upright(const Eigen::Matrix4f& world_to_clip) {
    const auto shapes = scene_on_screen(world_to_clip, 2);
    if (!shapes) {
        return false;
    }
    const auto& [right, top, left] = (*shapes)[0].corners;
    return right.x > left.x && top.y > std::max(right.y, left.y);
}

bool lands_right(const Eigen::Matrix4f& world_to_clip) {
    // On a canvas of this side, the middle is (1, 1) and the view's edges are 1 away.
    const auto shapes = scene_on_screen(world_to_clip, 2);
    const double edge = std::tan(to_radians(matrices::kSceneProjection[0]) / 2);
    for (size_t i = 0; shapes && i < 6; ++i) {
        const auto [x, y, z] = kScene[i / 3].corners[i % 3];
        const Point landed = (*shapes)[i / 3].corners[i % 3];
        const double reach = edge * (matrices::kEyeDistance - z);
        if (std::hypot(landed.x - 1 - x / reach, landed.y - 1 - y / reach) > 0.02) {
            return false;
        }
    }
    return shapes.has_value();
}

}  // namespace rasterlab::assignment2
