#include "common/render/wireframe.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>

#include "common/math/interpolate.hpp"

namespace rasterlab {
namespace {

/// Calls `plot(x, y, t)` at even steps of at most one pixel, from t = 0 to t = 1.
template <typename Plot>
inline void walk_line(const ScreenVertex& from, const ScreenVertex& to, Plot plot) {
    const float dx = to.x - from.x;
    const float dy = to.y - from.y;
    const int steps = static_cast<int>(std::max(std::abs(dx), std::abs(dy))) + 1;
    const float stride = 1.0F / static_cast<float>(steps);
    // In fixed point, with 32 bits of fraction, a step is two additions and two shifts.
    const auto fixed = [](float pixels) { return static_cast<std::int64_t>(pixels * 0x1p32F); };
    const std::int64_t step_x = fixed(dx * stride);
    const std::int64_t step_y = fixed(dy * stride);
    std::int64_t x = fixed(from.x);
    std::int64_t y = fixed(from.y);
    for (int step = 0; step < steps; ++step, x += step_x, y += step_y) {
        plot(static_cast<int>(x >> 32), static_cast<int>(y >> 32),
             static_cast<float>(step) * stride);
    }
    plot(static_cast<int>(to.x), static_cast<int>(to.y), 1.0F);
}

/// A vertex, transformed once for all the edges that meet at it.
struct Corner {
    ScreenVertex screen;
    /// The sign of w if the vertex is well inside the view, else 0. An edge whose ends agree needs
    /// no clipping.
    int side;
};

std::vector<Corner> place_corners(const Pipeline& pipeline, const Mesh& mesh) {
    const Eigen::Array2d half_size(pipeline.width / 2, pipeline.height / 2);
    const Eigen::Array2d reach = 1 - kEdgeMargin / half_size;
    std::vector<Corner> corners(mesh.positions.size());
    for (size_t i = 0; i < corners.size(); ++i) {
        const ClipVertex vertex = project(pipeline, mesh.positions[i]);
        const double inverse_w = 1 / vertex.position.w();
        const Eigen::Array2d ndc = vertex.position.head<2>() * inverse_w;
        // NaN fails each of these comparisons.
        if ((ndc.abs() <= reach).all() && std::abs(vertex.position.z() * inverse_w) <= 1 &&
            inverse_w != 0 && (!pipeline.has_eye || vertex.ahead >= kEyeMargin)) {
            const Eigen::Array2f pixel = ((ndc + 1) * half_size).cast<float>();
            corners[i] = {{pixel.x(), pixel.y(), nearness_of(pipeline, vertex, inverse_w)},
                          inverse_w > 0 ? 1 : -1};
        }
    }
    return corners;
}

template <typename DrawLine>
void for_each_visible_edge(const Pipeline& pipeline, const Mesh& mesh, DrawLine draw_line) {
    const std::vector<Corner> corners = place_corners(pipeline, mesh);
    for (const auto& [from, to] : mesh.edges) {
        if (corners[from].side * corners[to].side > 0) {
            draw_line(corners[from].screen, corners[to].screen);
            continue;
        }
        const ClipVertex start = project(pipeline, mesh.positions[from]);
        const ClipVertex end = project(pipeline, mesh.positions[to]);
        for (const double w_sign : {1.0, -1.0}) {
            if (const auto part = clip_segment(pipeline, start, end, w_sign)) {
                draw_line((*part)[0], (*part)[1]);
            }
        }
    }
}

}  // namespace

void draw_wireframe(Canvas& canvas, const Mesh& mesh, const Transforms& transforms,
                    const DrawOptions& options) {
    const Pipeline pipeline(transforms, canvas.width, canvas.height, options.clip_near_and_far);
    if (options.hidden_by != nullptr) {
        const std::vector<float>& surface = options.hidden_by->nearness;
        if (surface.size() != canvas.pixels.size()) {
            throw std::invalid_argument("the depth buffer was made for another canvas");
        }
        for_each_visible_edge(pipeline, mesh, [&](ScreenVertex from, ScreenVertex to) {
            walk_line(from, to, [&](int x, int y, float t) {
                const size_t pixel = canvas.index(x, y);
                if (interpolate_linear(from.nearness, to.nearness, t) >= surface[pixel]) {
                    canvas.pixels[pixel] = options.ink;
                }
            });
        });
        return;
    }
    // Copies, because the compiler must assume that writing a byte changes anything it can reach.
    Ink* const bottom_row = &canvas.pixels[canvas.index(0, 0)];
    const int width = canvas.width;
    const Ink ink = options.ink;
    for_each_visible_edge(pipeline, mesh, [=](ScreenVertex from, ScreenVertex to) {
        walk_line(from, to, [=](int x, int y, float) { bottom_row[x - y * width] = ink; });
    });
}

}  // namespace rasterlab
