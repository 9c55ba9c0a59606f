#include "assignment3/linked/calls.hpp"
#include <string_view>
#include "assignment3/linked/shader_calls.hpp"
#include "shading.hpp"

// A course without the bonus has none in its header.
// NOLINTNEXTLINE(readability-redundant-declaration)
Eigen::Vector3f getColorBilinear(const Texture& texture, float u, float v);

namespace rasterlab::assignment3 {

bool call_linked(const char* name, const float* in, float* out) {
    const std::string_view function = name;
    using namespace rasterlab_probe;
    if (function == "interpolate_payload") {
        InterpolationForm::call(interpolate_payload, in, out);
    } else if (function == "getColorBilinear") {
        SamplerForm::call(getColorBilinear, in, out);
    } else if (function == "phong_fragment_shader") {
        ShaderForm::call(phong_fragment_shader, in, out);
    } else if (function == "texture_fragment_shader") {
        ShaderForm::call(texture_fragment_shader, in, out);
    } else if (function == "bump_fragment_shader") {
        ShaderForm::call(bump_fragment_shader, in, out);
    } else {
        ShaderForm::call(displacement_fragment_shader, in, out);
    }
    return true;
}

}  // namespace rasterlab::assignment3
