#pragma once

#include <Eigen/Dense>
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>
// <math.h> makes a bare abs(0.1f) the float overload with every compiler.
#include <math.h>  // NOLINT(modernize-deprecated-headers)

// Points and directions are in view space: the eye is at the origin, and looks along -z.

/// A picture that is wrapped around a surface. Its red, green and blue run from 0 to 255.
/// (u, v) runs from (0, 0) at the bottom left corner to (1, 1) at the top right.
struct Texture {
    int width;
    int height;
    /// Row by row, from the bottom.
    std::vector<Eigen::Vector3f> texels;

    /// Columns count from the left, and rows from the bottom. Past an edge, the edge goes on.
    Eigen::Vector3f texel(int column, int row) const {
        return texels[std::clamp(row, 0, height - 1) * width + std::clamp(column, 0, width - 1)];
    }

    /// The texel in which (u, v) lies.
    Eigen::Vector3f getColor(float u, float v) const {
        return texel(static_cast<int>(u * width), static_cast<int>(v * height));
    }
};

/// All that a shader is told about one point of a surface.
struct fragment_shader_payload {
    Eigen::Vector3f view_pos{0, 0, 0};
    /// The surface's own color, from 0 to 1.
    Eigen::Vector3f color{0, 0, 0};
    /// Of length 1.
    Eigen::Vector3f normal{0, 0, 0};
    /// (u, v)
    Eigen::Vector2f tex_coords{0, 0};
    /// The framework sets it before it calls a shader. It is never null there.
    Texture* texture = nullptr;
};

namespace rasterlab::assignment3 {

/// A corner of a triangle. Its fields mean what the payload's do.
struct Vertex {
    Eigen::Vector3f view_pos;
    Eigen::Vector3f color;
    Eigen::Vector3f normal;
    Eigen::Vector2f tex_coords;
};

}  // namespace rasterlab::assignment3

using rasterlab::assignment3::Vertex;  // NOLINT(misc-unused-using-decls)

/// A point of white light. Its intensity is what arrives at a distance of 1.
struct Light {
    Eigen::Vector3f position;
    float intensity;
};

inline const std::array<Light, 2> kLights = {{{{20, 20, 20}, 500}, {{-20, 20, 0}, 500}}};
inline const Eigen::Vector3f kEye(0, 0, 0);

/// White light that comes from everywhere, and ka, the share of it that a surface gives back.
constexpr float kAmbientLight = 10;
constexpr float kAmbientShare = 0.005F;
/// ks, and the exponent p, of the highlight. It is white, whatever the surface's color.
constexpr float kSpecularShare = 0.7937F;
constexpr float kShininess = 150;

/// A height map is gray, and a texel's height is its red. A slope is this times the rise in height
/// from one texel to the next.
constexpr float kSlopeScale = 0.02F;
/// Displacement lifts a point by this times its height.
constexpr float kLiftScale = 0.1F;

/// Returns the payload for one pixel of the triangle a, b, c. `alpha`, `beta` and `gamma` are the
/// pixel's barycentric weights on the screen, and add up to 1. You may correct them for
/// perspective.
///
/// To check yours: with the weights 1, 0 and 0, every field is a's.
fragment_shader_payload interpolate_payload(const Vertex& a, const Vertex& b, const Vertex& c,
                                            float alpha, float beta, float gamma);

// A shader returns red, green and blue, from 0 to 255. The framework cuts off what lies outside.

/// Lights the point by the Blinn-Phong model, with `payload.color` as kd. The ambient term is added
/// once, and a diffuse and a specular term for each light.
///
/// To check yours: a point that faces away from both lights is (12.75, 12.75, 12.75).
Eigen::Vector3f phong_fragment_shader(const fragment_shader_payload& payload);

/// The same, with the texture's color at `payload.tex_coords` as kd.
Eigen::Vector3f texture_fragment_shader(const fragment_shader_payload& payload);

/// Takes the texture as a height map, and tilts the normal away from where the height rises.
/// Returns the tilted normal, of length 1, times 255. The lesson says how u and v lie on the
/// surface.
///
/// To check yours: on a flat map, the normal stays as it is.
Eigen::Vector3f bump_fragment_shader(const fragment_shader_payload& payload);

/// Lifts the point along its old normal, and lights it there with the tilted normal and
/// `payload.color`.
///
/// To check yours: on a black map, it returns what phong_fragment_shader does.
Eigen::Vector3f displacement_fragment_shader(const fragment_shader_payload& payload);

/// Bonus. Blends the four texels whose centres surround (u, v). The nearer one is, the more it
/// counts. Past an edge, the edge goes on.
///
/// To check yours: at a texel's centre, it returns that texel.
Eigen::Vector3f getColorBilinear(const Texture& texture, float u, float v);
