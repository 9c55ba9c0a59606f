#include "shading.hpp"

using Eigen::Vector3f;

namespace {

/// From 0 to 255.
Vector3f blinn_phong(const Vector3f& kd, const Vector3f& point, const Vector3f& normal) {
    const Vector3f to_eye = (kEye - point).normalized();
    Vector3f sum = Vector3f::Constant(kAmbientShare * kAmbientLight);
    for (const Light& light : kLights) {
        const Vector3f to_light = (light.position - point).normalized();
        const Vector3f halfway = (to_light + to_eye).normalized();
        const float arriving = light.intensity / (light.position - point).squaredNorm();
        const float diffuse = std::max(0.0F, normal.dot(to_light));
        const float specular = std::pow(std::max(0.0F, normal.dot(halfway)), kShininess);
        sum += arriving * (diffuse * kd + Vector3f::Constant(kSpecularShare * specular));
    }
    return sum * 255;
}

float height_at(const Texture& map, float u, float v) {
    return map.getColor(u, v)[0];
}

Vector3f tilted_normal(const fragment_shader_payload& payload) {
    const Texture& map = *payload.texture;
    const float u = payload.tex_coords.x();
    const float v = payload.tex_coords.y();
    const float here = height_at(map, u, v);
    const float slope_u = kSlopeScale * (height_at(map, u + 1.0F / map.width, v) - here);
    const float slope_v = kSlopeScale * (height_at(map, u, v + 1.0F / map.height) - here);

    const Vector3f& normal = payload.normal;
    const Vector3f tangent = (Vector3f::UnitY() - normal.y() * normal).normalized();
    const Vector3f bitangent = normal.cross(tangent);
    return (normal - slope_u * tangent - slope_v * bitangent).normalized();
}

Vector3f blend(const Vector3f& from, const Vector3f& to, float share) {
    return from + share * (to - from);
}

}  // namespace

fragment_shader_payload interpolate_payload(const Vertex& a, const Vertex& b, const Vertex& c,
                                            float alpha, float beta, float gamma) {
    // Equal steps on the screen are longer steps on the surface where it is farther away.
    Vector3f weights(alpha / a.view_pos.z(), beta / b.view_pos.z(), gamma / c.view_pos.z());
    weights /= weights.sum();
    fragment_shader_payload payload;
    payload.view_pos = weights[0] * a.view_pos + weights[1] * b.view_pos + weights[2] * c.view_pos;
    payload.color = weights[0] * a.color + weights[1] * b.color + weights[2] * c.color;
    payload.normal = weights[0] * a.normal + weights[1] * b.normal + weights[2] * c.normal;
    payload.normal.normalize();
    payload.tex_coords =
        weights[0] * a.tex_coords + weights[1] * b.tex_coords + weights[2] * c.tex_coords;
    return payload;
}

Vector3f phong_fragment_shader(const fragment_shader_payload& payload) {
    return blinn_phong(payload.color, payload.view_pos, payload.normal);
}

Vector3f texture_fragment_shader(const fragment_shader_payload& payload) {
    const Vector3f texel =
        payload.texture->getColor(payload.tex_coords.x(), payload.tex_coords.y());
    return blinn_phong(texel / 255, payload.view_pos, payload.normal);
}

Vector3f bump_fragment_shader(const fragment_shader_payload& payload) {
    return tilted_normal(payload) * 255;
}

Vector3f displacement_fragment_shader(const fragment_shader_payload& payload) {
    const float height =
        height_at(*payload.texture, payload.tex_coords.x(), payload.tex_coords.y());
    const Vector3f lifted = payload.view_pos + kLiftScale * height * payload.normal;
    return blinn_phong(payload.color, lifted, tilted_normal(payload));
}

Vector3f getColorBilinear(const Texture& texture, float u, float v) {
    // Measured from the first texel's centre.
    const float x = u * texture.width - 0.5F;
    const float y = v * texture.height - 0.5F;
    const int column = static_cast<int>(std::floor(x));
    const int row = static_cast<int>(std::floor(y));
    const Vector3f lower =
        blend(texture.texel(column, row), texture.texel(column + 1, row), x - column);
    const Vector3f upper =
        blend(texture.texel(column, row + 1), texture.texel(column + 1, row + 1), x - column);
    return blend(lower, upper, y - row);
}
