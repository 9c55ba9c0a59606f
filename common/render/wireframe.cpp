#include "common/render/wireframe.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "common/math/interpolate.hpp"

namespace rasterlab {
namespace {

/// Calls `plot(x, y, t)` at even steps of at most one pixel, from t = 0 to t = 1.
template <typename Plot>
void walk_line(const ScreenVertex& from, const ScreenVertex& to, Plot plot) {
    const float dx = to.x - from.x;
    const float dy = to.y - from.y;
    const int steps = static_cast<int>(std::max(std::abs(dx), std::abs(dy))) + 1;
    const float stride = 1.0F / static_cast<float>(steps);
    for (int step = 0; step <= steps; ++step) {
        const float t = static_cast<float>(step) * stride;
        plot(static_cast<int>(from.x + t * dx), static_cast<int>(from.y + t * dy), t);
    }
}

/// A vertex, transformed once for all the edges that meet at it.
struct Corner {
    ScreenVertex screen;
    /// The sign of w if the vertex is visible, else 0. An edge whose ends agree needs no clipping.
    int side;
};

Corner place(const Pipeline& pipeline, const Eigen::Vector3f& position) {
    const ClipVertex vertex = project(pipeline, position);
    const double w = vertex.position.w();
    const bool is_inside = (vertex.position.head<3>().array().abs() <= std::abs(w)).all() &&
                           (!pipeline.has_eye || vertex.ahead >= kEyeMargin);
    const auto screen = is_inside ? to_screen(pipeline, vertex) : std::nullopt;
    return screen ? Corner{*screen, w > 0 ? 1 : -1} : Corner{};
}

template <typename DrawLine>
void for_each_visible_edge(const Pipeline& pipeline, const Mesh& mesh, DrawLine draw_line) {
    std::vector<Corner> corners(mesh.positions.size());
    for (size_t i = 0; i < corners.size(); ++i) {
        corners[i] = place(pipeline, mesh.positions[i]);
    }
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
