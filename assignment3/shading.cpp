// The one file that you edit. shading.hpp says what each function must do.
#include "shading.hpp"

fragment_shader_payload interpolate_payload(const Vertex& a, const Vertex& b, const Vertex& c,
                                            float alpha, float beta, float gamma) {
    // TODO(interpolation): blend the corners' positions, colors, normals and texture coordinates.
    return {};
}

Eigen::Vector3f phong_fragment_shader(const fragment_shader_payload& payload) {
    // TODO(phong): ambient light, and each light's diffuse and specular terms. Two more shaders
    // need the same, so put it in a function of your own.
    return {0, 0, 0};
}

Eigen::Vector3f texture_fragment_shader(const fragment_shader_payload& payload) {
    // TODO(texture): the same lighting, on the texture's color.
    return {0, 0, 0};
}

Eigen::Vector3f bump_fragment_shader(const fragment_shader_payload& payload) {
    // TODO(bump): tilt the normal by the height map's slopes, and show it as a color.
    return {0, 0, 0};
}

Eigen::Vector3f displacement_fragment_shader(const fragment_shader_payload& payload) {
    // TODO(displacement): lift the point, tilt the normal, and light the result.
    return {0, 0, 0};
}

Eigen::Vector3f getColorBilinear(const Texture& texture, float u, float v) {
    // TODO(bilinear): the bonus. Blend the four texels around (u, v).
    return {0, 0, 0};
}
