#pragma once

// Draws our triangles with a rasterizer in the course's layout, and a shader that paints its
// payload.
#include <vector>

#include "paints.hpp"
#include "shader_calls.hpp"

class Triangle;
namespace rst {
class rasterizer;
}  // namespace rst

namespace rasterlab_probe {

struct Corners {
    /// Those of the triangles that are being drawn.
    const float* numbers = nullptr;
    int count = 0;
    bool were_repainted = false;
};

inline Corners& corners() {
    static Corners one;
    return one;
}

/// Gives the triangle that `draw` hands on the colours of ours that has its texture coordinates.
template <typename Shape>
auto repaint(Shape& triangle, int /*preferred*/)
    -> decltype(triangle.color[0] = Eigen::Vector3f(), triangle.tex_coords[0][0], void()) {
    Corners& given = corners();
    for (int k = 0; k < 3; ++k) {
        const float* own = triangle.tex_coords[k].data();
        for (int i = 0; i < given.count; ++i) {
            const float* corner = given.numbers + i * kPointFloats;
            if (corner[9] == own[0] && corner[10] == own[1]) {
                triangle.color[k] = Eigen::Vector3f(corner[3], corner[4], corner[5]);
                given.were_repainted = true;
                break;
            }
        }
    }
}

template <typename Other>
void repaint(Other& /*other*/, long /*otherwise*/) {}

template <typename Shape>
Shape& repainted(Shape& triangle) {
    repaint(triangle, 0);
    return triangle;
}

inline Eigen::Vector3f painted(int field, const float* position, const float* colour,
                               const float* normal, const float* place, bool has_texture) {
    const float values[][3] = {{place[0], place[1], kMark},
                               {position[0], position[1], position[2] + 10},
                               {colour[0], colour[1], colour[2]},
                               {normal[0], normal[1], normal[2]},
                               {place[0] * place[0], has_texture ? 1.0F : 0.0F, 0}};
    const auto [zero, gain] = kPaints[field];
    const float* value = values[field];
    return {zero + gain * value[0], zero + gain * value[1], zero + gain * value[2]};
}

/// Some rasterizers call it, and others have none.
template <typename Rasterizer>
auto set_vertex_shader(Rasterizer& rasterizer, int /*preferred*/)
    -> decltype(rasterizer.set_vertex_shader(nullptr), void()) {
    rasterizer.set_vertex_shader([](const auto& vertex) { return vertex.position; });
}

template <typename Rasterizer>
void set_vertex_shader(Rasterizer& /*rasterizer*/, long /*otherwise*/) {}

template <typename Rasterizer, typename Buffers>
void clear_all(Rasterizer& rasterizer, void (Rasterizer::*clear)(Buffers)) {
    (rasterizer.*clear)(
        static_cast<Buffers>(static_cast<int>(Buffers::Color) | static_cast<int>(Buffers::Depth)));
}

/// The buffer's top row comes first, and may be finer than the picture that is wanted.
inline void copy_frame(const float* frame, size_t pixels, int canvas, int side, float*& out) {
    size_t across = canvas;
    for (size_t finer = 2; finer <= 4; ++finer) {
        across = pixels == finer * finer * canvas * canvas ? finer * canvas : across;
    }
    for (int i = 0; i < side * side; ++i, out += 3) {
        const size_t row = (2 * (side - 1 - i / side) + 1) * across / (2 * side);
        const size_t at = row * across + (2 * (i % side) + 1) * across / (2 * side);
        for (int channel = 0; channel < 3 && at < pixels; ++channel) {
            out[channel] = frame[3 * at + channel];
        }
    }
}

/// In: the canvas's side, the picture's side, how many fields to paint, the number of triangles,
/// the projection by rows, a texture and the corners. Out: whether the corners got our colours, and
/// a picture for each field, from the bottom row up.
struct RasterizerForm {
    template <typename Function, typename Rasterizer = rst::rasterizer, typename Shape = Triangle,
              typename Payload = fragment_shader_payload>
    static auto call(Function /*function*/, const float* in, float* out)
        -> decltype(Rasterizer(1, 1).draw(std::declval<std::vector<Shape*>&>()),
                    Rasterizer(1, 1).frame_buffer()[0].data(), std::declval<Payload&>().view_pos,
                    void()) {
        const int canvas = static_cast<int>(in[0]);
        const int side = static_cast<int>(in[1]);
        const int fields = static_cast<int>(in[2]);
        const int count = 3 * static_cast<int>(in[3]);
        Eigen::Matrix4f projection;
        for (int i = 0; i < 16; ++i) {
            projection(i / 4, i % 4) = in[4 + i];
        }
        in += 20;
        take_picture(in);
        corners() = {in, count};
        float* picture = out + 1;
        for (int field = 0; field < fields; ++field) {
            // Afresh each time, since `draw` may change them. The process ends before long.
            std::vector<Shape*> triangles;
            for (int i = 0; i < count; ++i) {
                if (i % 3 == 0) {
                    triangles.push_back(new Shape());
                }
                const float* corner = in + i * kPointFloats;
                triangles.back()->setVertex(i % 3,
                                            Eigen::Vector4f(corner[0], corner[1], corner[2], 1.0F));
                triangles.back()->setNormal(i % 3,
                                            Eigen::Vector3f(corner[6], corner[7], corner[8]));
                triangles.back()->setTexCoord(i % 3, Eigen::Vector2f(corner[9], corner[10]));
            }
            Rasterizer rasterizer(canvas, canvas);
            rasterizer.set_texture(given_texture<TextureOf<Payload>>());
            set_vertex_shader(rasterizer, 0);
            rasterizer.set_fragment_shader(
                [field](const Payload& payload, const auto&... /*more*/) {
                    return painted(field, payload.view_pos.data(), payload.color.data(),
                                   payload.normal.data(), payload.tex_coords.data(),
                                   payload.texture != nullptr);
                });
            clear_all(rasterizer, &Rasterizer::clear);
            const Eigen::Matrix4f identity = Eigen::Matrix4f::Identity();
            rasterizer.set_model(identity);
            rasterizer.set_view(identity);
            rasterizer.set_projection(projection);
            rasterizer.draw(triangles);
            auto&& frame = rasterizer.frame_buffer();
            copy_frame(frame[0].data(), frame.size(), canvas, side, picture);
        }
        out[0] = corners().were_repainted;
    }
};

}  // namespace rasterlab_probe
