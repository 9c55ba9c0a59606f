#include "common/render/depth_buffer.hpp"

#include <algorithm>
#include <limits>

namespace rasterlab {
namespace {

/// Twice the signed area of the triangle (a, b, (x, y)).
double side(const ScreenVertex& a, const ScreenVertex& b, double x, double y) {
    return (double{b.x} - a.x) * (y - a.y) - (double{b.y} - a.y) * (x - a.x);
}

void fill_triangle(const Canvas& canvas, DepthBuffer& depths, const ScreenVertex& a,
                   const ScreenVertex& b, const ScreenVertex& c) {
    const double area = side(a, b, c.x, c.y);
    if (area == 0) {
        return;
    }
    const auto weights_at = [&](double x, double y) -> Eigen::Vector3d {
        return Eigen::Vector3d(side(b, c, x, y), side(c, a, x, y), side(a, b, x, y)) / area;
    };
    const Eigen::Vector3d corners(a.nearness, b.nearness, c.nearness);
    const double slope = std::abs(weights_at(a.x + 1.0, a.y).dot(corners) - a.nearness) +
                         std::abs(weights_at(a.x, a.y + 1.0).dot(corners) - a.nearness);
    const double push_back = slope + 1e-3 * corners.cwiseAbs().maxCoeff();

    const auto [left, right] = std::minmax({a.x, b.x, c.x});
    const auto [bottom, top] = std::minmax({a.y, b.y, c.y});
    for (int y = static_cast<int>(bottom); y <= static_cast<int>(top); ++y) {
        for (int x = static_cast<int>(left); x <= static_cast<int>(right); ++x) {
            const Eigen::Vector3d weights = weights_at(x + 0.5, y + 0.5);
            float& nearest = depths.nearness[canvas.index(x, y)];
            const double nearness = weights.dot(corners) - push_back;
            if (weights.minCoeff() >= 0 && nearness > nearest) {
                nearest = static_cast<float>(nearness);
            }
        }
    }
}

}  // namespace

DepthBuffer surface_depths(const Canvas& canvas, const Mesh& mesh, const Transforms& transforms) {
    const Pipeline pipeline(transforms, canvas.width, canvas.height, false);
    DepthBuffer depths{std::vector(canvas.pixels.size(), std::numeric_limits<float>::lowest())};
    for (const Eigen::Vector3i& triangle : mesh.triangles) {
        const std::vector<ClipVertex> corners = {project(pipeline, mesh.positions[triangle[0]]),
                                                 project(pipeline, mesh.positions[triangle[1]]),
                                                 project(pipeline, mesh.positions[triangle[2]])};
        for (const double w_sign : {1.0, -1.0}) {
            const std::vector<ScreenVertex> polygon = clip_polygon(pipeline, corners, w_sign);
            for (size_t i = 2; i < polygon.size(); ++i) {
                fill_triangle(canvas, depths, polygon[0], polygon[i - 1], polygon[i]);
            }
        }
    }
    return depths;
}

}  // namespace rasterlab
