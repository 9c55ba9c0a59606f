#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>

#include "common/math/interpolate.hpp"
#include "common/render/depth_buffer.hpp"

/// The last step of the pipeline: from two ends to the pixels between them.
namespace rasterlab {

/// What drawing needs of a canvas. It is passed by value, because the compiler must assume that
/// writing a pixel changes anything that it reaches through a reference.
struct Pen {
    Ink* bottom_row;
    /// The same row of the surfaces that hide lines, or null if none do.
    const float* bottom_surface;
    int width;
    Ink ink;
};

inline Pen make_pen(Canvas& canvas, Ink ink, const DepthBuffer* hidden_by) {
    if (hidden_by != nullptr && hidden_by->nearness.size() != canvas.pixels.size()) {
        throw std::invalid_argument("the depth buffer was made for another canvas");
    }
    const size_t corner = canvas.index(0, 0);
    return {&canvas.pixels[corner], hidden_by != nullptr ? &hidden_by->nearness[corner] : nullptr,
            canvas.width, ink};
}

/// Calls `plot(x, y, t)` at even steps of at most one pixel, from t = 0 to t = 1.
template <typename Plot>
inline void walk_line(ScreenVertex from, ScreenVertex to, Plot plot) {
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

/// Both ends must be on the canvas, as `viewport` leaves them.
inline void draw_line(Pen pen, ScreenVertex from, ScreenVertex to) {
    if (pen.bottom_surface == nullptr) {
        walk_line(from, to,
                  [=](int x, int y, float) { pen.bottom_row[x - y * pen.width] = pen.ink; });
        return;
    }
    walk_line(from, to, [=](int x, int y, float t) {
        const int pixel = x - y * pen.width;
        if (interpolate_linear(from.nearness, to.nearness, t) >= pen.bottom_surface[pixel]) {
            pen.bottom_row[pixel] = pen.ink;
        }
    });
}

}  // namespace rasterlab
