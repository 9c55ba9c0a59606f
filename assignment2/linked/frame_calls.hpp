#pragma once

// How the functions of triangles.hpp are called, by the grader and by the student's own programs.
#include <Eigen/Core>
#include <utility>

// Only declared, since a student's copy of the header may have more in them.
namespace rasterlab::assignment2 {
struct Frame;
struct Triangle;
}  // namespace rasterlab::assignment2

namespace rasterlab_probe {

constexpr int kTriangleFloats = 12;

template <typename Shape>
Shape triangle_at(const float* in) {
    Shape triangle;
    for (int i = 0; i < 3; ++i, in += 3) {
        triangle.v[i] = Eigen::Vector3f(in[0], in[1], in[2]);
    }
    triangle.color = Eigen::Vector3f(in[0], in[1], in[2]);
    return triangle;
}

/// In: a width, a height, a count and the triangles. Out: each pixel's colour and depth.
struct DrawingForm {
    template <typename Function, typename Shape = rasterlab::assignment2::Triangle,
              typename Target = rasterlab::assignment2::Frame>
    static auto call(Function function, const float* in, float* out)
        -> decltype(function(std::declval<Shape&>(), std::declval<Target&>()), void()) {
        const int width = static_cast<int>(in[0]);
        const int height = static_cast<int>(in[1]);
        const int count = static_cast<int>(in[2]);
        Target frame(width, height);
        in += 3;
        for (int i = 0; i < count; ++i, in += kTriangleFloats) {
            auto triangle = triangle_at<Shape>(in);
            function(triangle, frame);
        }
        for (int i = 0; i < width * height; ++i, out += 4) {
            const int x = i % width;
            const int y = i / width;
            const float* colour = frame.color(x, y).data();
            const float depth = frame.depth(x, y);
            const float sample_depth = frame.sample_depth(2 * x, 2 * y);
            out[0] = colour[0];
            out[1] = colour[1];
            out[2] = colour[2];
            out[3] = sample_depth < depth ? sample_depth : depth;
        }
    }
};

/// In: a count, a triangle and the points. Out: 1 for each point that is inside.
struct InsideForm {
    template <typename Function, typename Shape = rasterlab::assignment2::Triangle>
    static auto call(Function function, const float* in, float* out)
        -> decltype(static_cast<bool>(function(std::declval<float&>(), std::declval<float&>(),
                                               std::declval<Shape&>())),
                    void()) {
        const float* point = in + 1 + kTriangleFloats;
        for (int i = 0; i < static_cast<int>(in[0]); ++i, point += 2) {
            auto triangle = triangle_at<Shape>(in + 1);
            float x = point[0];
            float y = point[1];
            out[i] = function(x, y, triangle) ? 1 : 0;
        }
    }
};

}  // namespace rasterlab_probe
