#pragma once

#include "assignment3/judge/mistake.hpp"
#include "assignment3/judge/shader.hpp"

/// What a shader does to the normal on a height map.
namespace rasterlab::assignment3 {

/// A normal and a map whose height rises by so many levels for each texel, in u and in v.
struct Ramp {
    Vec normal;
    int rise_u;
    int rise_v;
    int width = 16;
    int height = 8;
    /// Where its one fragment is, in texels. The texel there has the height `kMiddleHeight`.
    float x = width * 0.375F + 0.25F;
    float y = height * 0.625F + 0.25F;

    Batch batch() const;
    Text describe() const;
};

constexpr int kRise = 16;
constexpr float kMiddleHeight = 128;
/// Every fair tangent is the same at a normal with no y.
inline const Vec kLevelNormal(0.6F, 0, 0.8F);

/// The normal that the shader uses on each ramp, with any one factor.
using NormalReader = std::function<Vecs(const std::vector<Ramp>&)>;

/// For a shader that lights the normal. Far from the lights, the diffuse term tells how much of the
/// normal points their way, so six points give all of it.
NormalReader read_through_lighting(const Shader& shader);

struct Tilt {
    Verdict verdict = {};
    /// On a flat map, it gives the normal that it was given, or is known not to.
    bool is_readable = false;
    bool keeps_flat_normal = false;
    /// As it was read there.
    Vec flat_normal = {0, 0, 0};
    /// Its normals on `kLiftRamps`, if the slopes are known.
    Vecs on_lift_ramps = {};
};

inline const Ramp kObliqueRamp{{0.48F, 0.36F, 0.8F}, kRise, -kRise};
/// Near the top left corner, where fair samplers differ least in the height that they read.
inline const std::array<Ramp, 2> kLiftRamps = {
    {{kObliqueRamp.normal, kRise, 0, 16, 16, 2.25F, 13.75F},
     {kObliqueRamp.normal, 0, kRise, 16, 16, 2.25F, 13.75F}}};

/// A slope below `least_slope` is lost in the reader's own error.
Tilt judge_tilt(const NormalReader& read, float least_slope = 0.01F);

/// Compares the shader on the ramp with the same shader on a black map, at points that are lifted
/// for it. `lit_normal` is the normal that it uses on the ramp.
Verdict judge_lift(const Shader& shader, const Ramp& ramp, const Vec& lit_normal);

}  // namespace rasterlab::assignment3
