#include "shading.hpp"

using namespace Eigen;

fragment_shader_payload interpolate_payload(const Vertex& a, const Vertex& b, const Vertex& c, float alpha, float beta,
                                            float gamma)
{
    fragment_shader_payload p;
    p.view_pos = alpha * a.view_pos + beta * b.view_pos + gamma * c.view_pos;
    p.color = alpha * a.color + beta * b.color + gamma * c.color;
    p.normal = (alpha * a.normal + beta * b.normal + gamma * c.normal).normalized();
    p.tex_coords = alpha * a.tex_coords + beta * b.tex_coords + gamma * c.tex_coords;
    return p;
}

Vector3f lit(const Vector3f& kd, const Vector3f& point, const Vector3f& n)
{
    Vector3f white(1, 1, 1);
    Vector3f result = kAmbientShare * kAmbientLight * white;
    for (const Light& light : kLights)
    {
        Vector3f l = light.position - point;
        Vector3f v = kEye - point;
        float arriving = light.intensity / l.squaredNorm();
        Vector3f h = (l + v).normalized();
        result += arriving * std::max(0.0f, n.dot(l.normalized())) * kd;
        result += arriving * kSpecularShare * std::pow(std::max(0.0f, n.dot(h)), kShininess) * white;
    }
    return result * 255;
}

Vector3f bumped(const fragment_shader_payload& payload)
{
    float x = payload.normal.x(), y = payload.normal.y(), z = payload.normal.z();
    float level = std::sqrt(x * x + z * z);
    Vector3f t(-x * y / level, level, -z * y / level);
    Matrix3f TBN;
    TBN << t, payload.normal.cross(t), payload.normal;

    Texture* map = payload.texture;
    float u = payload.tex_coords.x(), v = payload.tex_coords.y();
    float dU = kSlopeScale * (map->getColor(u + 1.0f / map->width, v)[0] - map->getColor(u, v)[0]);
    float dV = kSlopeScale * (map->getColor(u, v + 1.0f / map->height)[0] - map->getColor(u, v)[0]);
    return (TBN * Vector3f(-dU, -dV, 1)).normalized();
}

Vector3f phong_fragment_shader(const fragment_shader_payload& payload)
{
    return lit(payload.color, payload.view_pos, payload.normal);
}

Vector3f texture_fragment_shader(const fragment_shader_payload& payload)
{
    Vector3f texel = payload.texture->getColor(payload.tex_coords.x(), payload.tex_coords.y());
    return lit(texel / 255, payload.view_pos, payload.normal);
}

Vector3f bump_fragment_shader(const fragment_shader_payload& payload)
{
    return bumped(payload) * 255;
}

Vector3f displacement_fragment_shader(const fragment_shader_payload& payload)
{
    float height = payload.texture->getColor(payload.tex_coords.x(), payload.tex_coords.y())[0];
    return lit(payload.color, payload.view_pos + kLiftScale * height * payload.normal, bumped(payload));
}
