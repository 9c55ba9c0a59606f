#pragma once

// How the functions of shading.hpp are called, by the grader and by the student's own programs.
// The course's framework has the same shaders, so they are called in the same way there.
#include <Eigen/Core>
#include <type_traits>
#include <utility>

// Only declared, since a student's copy of the header may have more in them.
struct fragment_shader_payload;
namespace rasterlab::assignment3 {
struct Vertex;
}  // namespace rasterlab::assignment3

namespace rasterlab_probe {

/// A position, a colour, a normal and (u, v).
constexpr int kPointFloats = 11;

/// The picture of the current call. In the course's layout, every image file holds it.
struct GivenPicture {
    int width = 0;
    int height = 0;
    /// Red, green and blue, from the bottom row up.
    const float* texels = nullptr;
    bool was_read_outside = false;
};

inline GivenPicture& given_picture() {
    static GivenPicture one;
    return one;
}

/// Reads a width, a height and the texels, and moves past them.
inline void take_picture(const float*& in) {
    GivenPicture& picture = given_picture();
    picture = {static_cast<int>(in[0]), static_cast<int>(in[1]), in + 2};
    in += 2 + 3 * picture.width * picture.height;
}

template <typename Image>
Image given_texture() {
    if constexpr (std::is_constructible<Image, const char*>::value) {
        return Image("texture.png");
    } else {
        const GivenPicture& picture = given_picture();
        Image texture{picture.width, picture.height, {}};
        for (int i = 0; i < 3 * picture.width * picture.height; i += 3) {
            texture.texels.emplace_back(picture.texels + i);
        }
        return texture;
    }
}

template <typename Point>
void read_point(const float* in, Point& point) {
    point.view_pos = Eigen::Vector3f(in[0], in[1], in[2]);
    point.color = Eigen::Vector3f(in[3], in[4], in[5]);
    point.normal = Eigen::Vector3f(in[6], in[7], in[8]);
    point.tex_coords = Eigen::Vector2f(in[9], in[10]);
}

template <typename Vector>
void write_vector(const Vector& vector, int size, float*& out) {
    for (int i = 0; i < size; ++i) {
        *out++ = static_cast<float>(vector[i]);
    }
}

/// The size of a payload that has the course's fields and no others.
struct UsualPayload {
    float numbers[kPointFloats];
    void* texture;
};

// What comes before the colours in a shader's or a sampler's result.
enum Remark { kHasOwnFields, kIsResized, kWasReadOutside, kRemarks };

template <typename Image>
void remark_on(const Image& texture, float* out) {
    const GivenPicture& picture = given_picture();
    out[kIsResized] = texture.width != picture.width || texture.height != picture.height;
    out[kWasReadOutside] = picture.was_read_outside;
}

template <typename Payload>
using TextureOf = std::decay_t<decltype(*std::declval<Payload&>().texture)>;

/// It is not a template on the shader, so that it is compiled once for all four.
template <typename Payload>
void shade_points(Eigen::Vector3f (*shader)(void*, Payload&), void* context, const float* in,
                  float* out) {
    take_picture(in);
    auto texture = given_texture<TextureOf<Payload>>();
    const int count = static_cast<int>(*in++);
    float* colours = out + kRemarks;
    for (int i = 0; i < count; ++i, in += kPointFloats) {
        Payload payload{};
        read_point(in, payload);
        payload.texture = &texture;
        write_vector(shader(context, payload), 3, colours);
    }
    out[kHasOwnFields] = sizeof(Payload) > sizeof(UsualPayload);
    remark_on(texture, out);
}

/// In: a picture, a count and the points. Out: the remarks, and a colour for each point.
struct ShaderForm {
    template <typename Function, typename Payload = fragment_shader_payload>
    static auto call(Function function, const float* in, float* out)
        -> decltype(function(std::declval<Payload&>())[0], Payload{}.view_pos, Payload{}.color,
                    Payload{}.normal, Payload{}.tex_coords, Payload{}.texture->width, void()) {
        const auto shader = [](void* context, Payload& payload) -> Eigen::Vector3f {
            return (*static_cast<Function*>(context))(payload);
        };
        shade_points<Payload>(shader, &function, in, out);
    }
};

/// In: a picture, a count and each (u, v). Out: as for a shader.
template <typename Image, typename Sampler>
void sample_points(Sampler sampler, const float* in, float* out) {
    take_picture(in);
    auto texture = given_texture<Image>();
    const int count = static_cast<int>(*in++);
    float* colours = out + kRemarks;
    for (int i = 0; i < count; ++i, in += 2) {
        float u = in[0];
        float v = in[1];
        write_vector(sampler(texture, u, v), 3, colours);
    }
    remark_on(texture, out);
}

struct SamplerForm {
    template <typename Function, typename Payload = fragment_shader_payload>
    static auto call(Function function, const float* in, float* out)
        -> decltype(function(std::declval<TextureOf<Payload>&>(), std::declval<float&>(),
                             std::declval<float&>())[0],
                    void()) {
        sample_points<TextureOf<Payload>>(function, in, out);
    }
};

/// In: two counts, the triangles' corners, and for each pixel a triangle's number and three
/// weights. Out: a point for each pixel.
struct InterpolationForm {
    template <typename Function, typename Corner = rasterlab::assignment3::Vertex>
    static auto call(Function function, const float* in, float* out)
        -> decltype(function(std::declval<Corner&>(), std::declval<Corner&>(),
                             std::declval<Corner&>(), std::declval<float&>(),
                             std::declval<float&>(), std::declval<float&>())
                        .view_pos,
                    void()) {
        const float* corners = in + 2;
        const float* pixel = corners + 3 * kPointFloats * static_cast<int>(in[0]);
        for (int i = 0; i < static_cast<int>(in[1]); ++i, pixel += 4) {
            Corner given[3];
            for (int k = 0; k < 3; ++k) {
                read_point(corners + kPointFloats * (3 * static_cast<int>(pixel[0]) + k), given[k]);
            }
            float weights[] = {pixel[1], pixel[2], pixel[3]};
            const auto payload =
                function(given[0], given[1], given[2], weights[0], weights[1], weights[2]);
            write_vector(payload.view_pos, 3, out);
            write_vector(payload.color, 3, out);
            write_vector(payload.normal, 3, out);
            write_vector(payload.tex_coords, 2, out);
        }
    }
};

}  // namespace rasterlab_probe
