#include "triangles.hpp"

Eigen::Matrix4f get_projection_matrix(float eye_fov, float aspect_ratio, float zNear, float zFar)
{
    float n = -zNear, f = -zFar;
    float top = zNear * std::tan(eye_fov / 360 * 3.1415926f);
    Eigen::Matrix4f projection;
    // clang-format off
    projection << n / (top * aspect_ratio), 0, 0, 0,
                  0, n / top, 0, 0,
                  0, 0, (n + f) / (n - f), -2 * n * f / (n - f),
                  0, 0, 1, 0;
    // clang-format on
    return projection;
}

float edge(const Triangle& t, int i, float x, float y)
{
    const Eigen::Vector3f &a = t.v[(i + 1) % 3], &b = t.v[(i + 2) % 3];
    return (b.x() - a.x()) * (y - a.y()) - (b.y() - a.y()) * (x - a.x());
}

bool insideTriangle(float x, float y, const Triangle& t)
{
    return edge(t, 0, x, y) >= 0 && edge(t, 1, x, y) >= 0 && edge(t, 2, x, y) >= 0;
}

float z_at(float x, float y, const Triangle& t)
{
    float a = edge(t, 0, x, y), b = edge(t, 1, x, y), c = edge(t, 2, x, y);
    return (a * t.v[0].z() + b * t.v[1].z() + c * t.v[2].z()) / (a + b + c);
}

int lowest(const Triangle& t, int axis)
{
    return std::min({t.v[0][axis], t.v[1][axis], t.v[2][axis]});
}
int highest(const Triangle& t, int axis)
{
    return std::max({t.v[0][axis], t.v[1][axis], t.v[2][axis]});
}

void rasterize_triangle(const Triangle& t, Frame& frame)
{
    for (int x = lowest(t, 0); x <= highest(t, 0); x++)
    {
        for (int y = lowest(t, 1); y <= highest(t, 1); y++)
        {
            if (!insideTriangle(x, y, t))
            {
                continue;
            }
            float z = z_at(x, y, t);
            if (z < frame.depth(x, y))
            {
                frame.depth(x, y) = z;
                frame.color(x, y) = t.color;
            }
        }
    }
}

void rasterize_supersampled(const Triangle& t, Frame& frame)
{
    for (int x = 2 * lowest(t, 0); x <= 2 * highest(t, 0) + 1; x++)
    {
        for (int y = 2 * lowest(t, 1); y <= 2 * highest(t, 1) + 1; y++)
        {
            if (!insideTriangle(x / 2.0f + 0.25f, y / 2.0f + 0.25f, t))
            {
                continue;
            }
            float z = z_at(x / 2.0f + 0.25f, y / 2.0f + 0.25f, t);
            if (z < frame.sample_depth(x, y))
            {
                frame.color(x / 2, y / 2) += (t.color - frame.sample_color(x, y)) / 4;
                frame.sample_depth(x, y) = z;
                frame.sample_color(x, y) = t.color;
            }
        }
    }
}
