#pragma once

#include "assignment3/judge/mistake.hpp"
#include "assignment3/judge/terms.hpp"

/// The judge of each function. All may throw Stopped.
namespace rasterlab::assignment3 {

/// The ambient, diffuse and specular terms of any shader that has them.
Verdict judge_lighting(const Shader& shader, std::uint32_t seed);

/// Whether the texture shader takes kd from the right texel.
Verdict judge_texture(const Shader& shader, std::uint32_t seed);

/// Whether a sampler reads far from the place that it is given. False if it does not return.
bool reads_elsewhere(const Shader& sampler);

Verdict judge_bump(const Shader& shader, std::uint32_t seed);
Verdict judge_displacement(const Shader& shader, std::uint32_t seed);

/// "point (0, 0, -9), normal (0, 0, 1)"
Text describe_given(const Vec& point, const Vec& normal);

}  // namespace rasterlab::assignment3
