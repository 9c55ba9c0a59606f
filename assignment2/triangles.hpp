#pragma once

#include <Eigen/Dense>
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <string>
#include <vector>
// <math.h> makes a bare abs(0.1f) the float overload with every compiler.
#include <math.h>  // NOLINT(modernize-deprecated-headers)

// Screen coordinates are in pixels, from the bottom left corner, with y up. Pixel (x, y) is the
// square from (x, y) to (x + 1, y + 1).

namespace rasterlab::assignment2 {

/// A triangle that the framework has already carried onto the screen.
struct Triangle {
    /// Its corners, counter-clockwise. `x()` and `y()` are screen coordinates, and need not be
    /// whole. `z()` is the depth: smaller is nearer, whichever way your projection points z. It
    /// varies linearly across the screen.
    std::array<Eigen::Vector3f, 3> v;
    /// Red, green and blue, from 0 to 255.
    Eigen::Vector3f color;
};

/// Values in rows and columns, which are read and written as `grid(x, y)`.
template <typename Value>
struct Grid {
    Grid(int columns, int rows, const Value& first)
        : width(columns), height(rows), values(static_cast<size_t>(columns * rows), first) {}

    /// Throws std::out_of_range if there is no such place.
    Value& operator()(int x, int y) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            throw std::out_of_range("(" + std::to_string(x) + ", " + std::to_string(y) +
                                    ") is outside a grid of " + std::to_string(width) + " x " +
                                    std::to_string(height));
        }
        return values[y * width + x];
    }

    int width;
    int height;
    std::vector<Value> values;
};

/// What you draw into. Every color starts black, and every depth at infinity.
struct Frame {
    Frame(int columns, int rows) : width(columns), height(rows) {}

    int width;
    int height;
    /// One for each pixel. `color` is the picture.
    Grid<Eigen::Vector3f> color{width, height, {0.0F, 0.0F, 0.0F}};
    Grid<float> depth{width, height, std::numeric_limits<float>::infinity()};
    /// For the bonus, and twice as wide and high. The samples of pixel (x, y) are at
    /// (2 * x + i, 2 * y + j), where i and j are 0 or 1.
    Grid<Eigen::Vector3f> sample_color{2 * width, 2 * height, {0.0F, 0.0F, 0.0F}};
    Grid<float> sample_depth{2 * width, 2 * height, std::numeric_limits<float>::infinity()};
};

}  // namespace rasterlab::assignment2

using rasterlab::assignment2::Frame;     // NOLINT(misc-unused-using-decls)
using rasterlab::assignment2::Triangle;  // NOLINT(misc-unused-using-decls)

/// Your perspective projection from Assignment 1. `eye_fov` is the whole vertical angle in degrees,
/// and `zNear` and `zFar` are positive distances.
Eigen::Matrix4f get_projection_matrix(float eye_fov, float aspect_ratio, float zNear, float zFar);

/// Returns whether the point (x, y) is inside the triangle. On an edge, either answer will do.
///
/// To check yours: (1.5, 0.5) is inside (0, 0), (3, 0), (0, 3), and (1.5, 1.9) is not.
bool insideTriangle(float x, float y, const Triangle& t);

/// Draws the triangle. A pixel takes its color if the pixel's centre is inside it, and if it is
/// nearer there than whatever was drawn before.
///
/// Triangles come in any order, and may pass through one another.
void rasterize_triangle(const Triangle& t, Frame& frame);

/// Bonus. The same with four samples in each pixel, at the centres of its quarters. Each sample has
/// a color and a depth of its own, and the pixel's color is their mean.
///
/// To check yours: where one triangle's edge crosses another triangle, no pixel is darker than
/// both.
void rasterize_supersampled(const Triangle& t, Frame& frame);

/// Assignment 1's aid to debugging says nothing here. Your projection may keep its calls.
template <typename... Anything>
void explain_matrix(const Anything&... /*ignored*/) {}
