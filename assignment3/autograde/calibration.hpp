#pragma once

#include "assignment3/autograde/painter.hpp"

/// Finding out how to draw with a rasterizer in the course's layout.
namespace rasterlab::assignment3 {

constexpr int kProbeSide = 64;

/// One way in which the program may set its projection.
struct Setting {
    DepthRows rows;
    /// Empty if the rows are ours.
    std::vector<float> arguments = {};
};

/// The student's projection gives z and w, since their depth test must agree with it. If it cannot,
/// these are every way in which ours might.
std::vector<Setting> settings_of(const Caller& call, std::vector<std::vector<float>> arguments);

/// How a rasterizer's frame buffer lies, compared with ours.
struct Placement {
    bool flips_x = false;
    bool flips_y = false;
    /// From a pixel's centre to where it seems to be sampled.
    Vec shift = grey(0);
    /// Of the pixels that are drawn or should be.
    float share_wrong = 1;

    size_t index(int column, int row, int side) const {
        return (flips_y ? side - 1 - row : row) * side + (flips_x ? side - 1 - column : column);
    }
};

/// Of a point on the screen, in the probe's triangle.
Vec weights_at(const Vec& point);
float least_of(const Vec& weights);
Vec centre_of(int pixel);

/// The rasterizer, once it is known how to draw with it.
struct Calibrated {
    Painter painter;
    Painting probe;
    Placement placement;
};

/// Past this share, what was drawn is not the triangle. Its edges are an earlier assignment's work.
constexpr float kMostWrong = 0.3F;

/// Throws Stopped if no way of drawing returns.
Calibrated calibrate(const Caller& call, const std::vector<Setting>& settings);

}  // namespace rasterlab::assignment3
