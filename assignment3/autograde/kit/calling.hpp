#pragma once

// How a submission is called, in either layout. The grader compiles this before the student's code.
#include "entries.hpp"
#include "projection_form.hpp"
#include "rasterizer_calls.hpp"
#include "shader_calls.hpp"
#include "vector_switches.hpp"

class Texture;

namespace rasterlab_probe {

/// As `SamplerForm`, for a member of the course's Texture.
struct MethodForm {
    template <typename Function, typename Image = Texture>
    static auto call(Function function, const float* in, float* out)
        -> decltype(function(std::declval<float&>(), std::declval<float&>())[0], Image("").width,
                    void()) {
        const auto sampler = [&](Image& texture, float& u, float& v) {
            object_of<Image>() = &texture;
            return function(u, v);
        };
        sample_points<Image>(sampler, in, out);
    }
};

template <typename Function>
using ShaderForms = Choice<Function, ShaderForm>;
template <typename Function>
using SamplerForms = Choice<Function, SamplerForm>;
template <typename Function>
using MethodForms = Choice<Function, MethodForm>;
template <typename Function>
using InterpolationForms = Choice<Function, InterpolationForm>;
template <typename Function>
using RasterizerForms = Choice<Function, RasterizerForm>;
template <typename Function>
using ProjectionForms = Choice<Function, ProjectionForm>;

}  // namespace rasterlab_probe
