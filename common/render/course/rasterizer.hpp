#pragma once

// The standard headers are those that programs written for the course expect to come with this one.
#include <algorithm>
#include <map>
#include <memory>
#include <stdexcept>
#include <vector>

#include "Triangle.hpp"

/// The course's rasterizer interface, as a thin layer over `rasterlab::draw_wireframe`.
namespace rst {

enum class Buffers { Color = 1, Depth = 2 };

inline Buffers operator|(Buffers left, Buffers right) {
    return static_cast<Buffers>(static_cast<int>(left) | static_cast<int>(right));
}

inline Buffers operator&(Buffers left, Buffers right) {
    return static_cast<Buffers>(static_cast<int>(left) & static_cast<int>(right));
}

enum class Primitive { Line, Triangle };

struct pos_buf_id {
    int pos_id = 0;
};

struct ind_buf_id {
    int ind_id = 0;
};

class rasterizer {
public:
    rasterizer(int width, int height);
    rasterizer(const rasterizer& other);
    rasterizer& operator=(const rasterizer& other);
    ~rasterizer();

    pos_buf_id load_positions(const std::vector<Eigen::Vector3f>& positions);
    ind_buf_id load_indices(const std::vector<Eigen::Vector3i>& indices);

    /// Each starts as the identity.
    void set_model(const Eigen::Matrix4f& model);
    void set_view(const Eigen::Matrix4f& view);
    void set_projection(const Eigen::Matrix4f& projection);

    /// y counts up from the bottom row. A point off the screen is ignored.
    void set_pixel(const Eigen::Vector3f& point, const Eigen::Vector3f& colour);

    void clear(Buffers buffers);

    /// Draws the triangles' edges in white, for either primitive. Throws std::out_of_range for an
    /// unknown id or vertex. Warns once on standard error if a matrix is not finite.
    void draw(pos_buf_id positions, ind_buf_id indices, Primitive primitive);

    /// Values from 0 to 255, top row first.
    std::vector<Eigen::Vector3f>& frame_buffer();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace rst
