#pragma once

// Declares what the course's rasterizer.cpp defines and uses, for a submission that lacks this
// header.
#include <algorithm>
#include <map>
#include <vector>

#include "Triangle.hpp"

namespace rst {

enum class Primitive { Line, Triangle };
enum class Buffers { Color = 1, Depth = 2 };

constexpr Buffers operator&(Buffers one, Buffers other) {
    return static_cast<Buffers>(static_cast<int>(one) & static_cast<int>(other));
}
constexpr Buffers operator|(Buffers one, Buffers other) {
    return static_cast<Buffers>(static_cast<int>(one) | static_cast<int>(other));
}

// clang-format off
struct pos_buf_id { int pos_id; };
struct ind_buf_id { int ind_id; };
struct col_buf_id { int col_id; };
// clang-format on

struct rasterizer {
    using Vectors = std::vector<Vector3f>;

    Matrix4f model, view, projection;
    std::map<int, Vectors> pos_buf, col_buf;
    std::map<int, std::vector<Vector3i>> ind_buf;
    Vectors frame_buf;
    std::vector<float> depth_buf;
    int width, height, next_id = 0;

    rasterizer(int, int);
    pos_buf_id load_positions(const Vectors&);
    col_buf_id load_colors(const Vectors&);
    ind_buf_id load_indices(const std::vector<Vector3i>&);
    void set_model(const Matrix4f&), set_view(const Matrix4f&), set_projection(const Matrix4f&);
    void clear(Buffers);
    void draw(pos_buf_id, ind_buf_id, col_buf_id, Primitive);
    void draw_line(Vector3f, Vector3f);
    void rasterize_triangle(const Triangle&);
    void set_pixel(const Vector3f&, const Vector3f&);
    int get_index(int, int);
    int get_next_id() { return next_id++; }
    Vectors& frame_buffer() { return frame_buf; }
};

}  // namespace rst
