// The reference solution. It can stand in for assignment2/triangles.cpp as it is.
#include "triangles.hpp"

namespace {

/// Twice the area of the triangle from a to b to the point. Positive if that turns to the left.
float turn(const Eigen::Vector3f& a, const Eigen::Vector3f& b, float x, float y) {
    return (b.x() - a.x()) * (y - a.y()) - (b.y() - a.y()) * (x - a.x());
}

/// Each corner weighs as much as the part of the triangle that lies opposite it.
float depth_at(float x, float y, const Triangle& t) {
    const float a = turn(t.v[1], t.v[2], x, y);
    const float b = turn(t.v[2], t.v[0], x, y);
    const float c = turn(t.v[0], t.v[1], x, y);
    return (a * t.v[0].z() + b * t.v[1].z() + c * t.v[2].z()) / (a + b + c);
}

/// The pixels that a triangle may touch, the last ones included.
struct Box {
    int left;
    int right;
    int bottom;
    int top;
};

Box box_around(const Triangle& t, const Frame& frame) {
    const auto [left, right] = std::minmax({t.v[0].x(), t.v[1].x(), t.v[2].x()});
    const auto [bottom, top] = std::minmax({t.v[0].y(), t.v[1].y(), t.v[2].y()});
    const auto pixel = [](float coordinate, int count) {
        return static_cast<int>(std::clamp(coordinate, 0.0F, count - 1.0F));
    };
    return {pixel(left, frame.width), pixel(right, frame.width), pixel(bottom, frame.height),
            pixel(top, frame.height)};
}

}  // namespace

Eigen::Matrix4f get_projection_matrix(float eye_fov, float aspect_ratio, float zNear, float zFar) {
    const float n = -zNear;
    const float f = -zFar;
    const float top = zNear * std::tan(eye_fov * static_cast<float>(EIGEN_PI) / 360);
    const float right = top * aspect_ratio;
    Eigen::Matrix4f projection;
    // clang-format off
    projection << n / right,       0,                 0,                    0,
                          0, n / top,                 0,                    0,
                          0,       0, (n + f) / (n - f), -2 * n * f / (n - f),
                          0,       0,                 1,                    0;
    // clang-format on
    return projection;
}

bool insideTriangle(float x, float y, const Triangle& t) {
    const float a = turn(t.v[1], t.v[2], x, y);
    const float b = turn(t.v[2], t.v[0], x, y);
    const float c = turn(t.v[0], t.v[1], x, y);
    // Either winding will do, and an edge counts, so that neighbours leave no gap.
    return (a >= 0 && b >= 0 && c >= 0) || (a <= 0 && b <= 0 && c <= 0);
}

void rasterize_triangle(const Triangle& t, Frame& frame) {
    const Box box = box_around(t, frame);
    for (int y = box.bottom; y <= box.top; ++y) {
        for (int x = box.left; x <= box.right; ++x) {
            if (!insideTriangle(x + 0.5F, y + 0.5F, t)) {
                continue;
            }
            const float depth = depth_at(x + 0.5F, y + 0.5F, t);
            if (depth < frame.depth(x, y)) {
                frame.depth(x, y) = depth;
                frame.color(x, y) = t.color;
            }
        }
    }
}

void rasterize_supersampled(const Triangle& t, Frame& frame) {
    const Box box = box_around(t, frame);
    for (int y = box.bottom; y <= box.top; ++y) {
        for (int x = box.left; x <= box.right; ++x) {
            Eigen::Vector3f sum(0, 0, 0);
            for (int sample = 0; sample < 4; ++sample) {
                const int column = 2 * x + sample % 2;
                const int row = 2 * y + sample / 2;
                const float at_x = (column + 0.5F) / 2;
                const float at_y = (row + 0.5F) / 2;
                if (insideTriangle(at_x, at_y, t)) {
                    const float depth = depth_at(at_x, at_y, t);
                    if (depth < frame.sample_depth(column, row)) {
                        frame.sample_depth(column, row) = depth;
                        frame.sample_color(column, row) = t.color;
                    }
                }
                // Every sample counts, whichever triangle it came from.
                sum += frame.sample_color(column, row);
            }
            frame.color(x, y) = sum / 4;
        }
    }
}
