#pragma once

#include <Eigen/Eigen>
#include <array>
#include <stdexcept>

// Programs written for the course rely on this line.
using namespace Eigen;

/// The course's triangle. The setters throw std::out_of_range for a corner other than 0, 1 or 2.
class Triangle {
public:
    Vector3f v[3];
    /// Red, green and blue, from 0 to 1.
    Vector3f color[3];
    Vector2f tex_coords[3];
    Vector3f normal[3];

    Triangle();

    Vector3f a() const { return v[0]; }
    Vector3f b() const { return v[1]; }
    Vector3f c() const { return v[2]; }

    void setVertex(int corner, const Vector3f& position);
    void setNormal(int corner, const Vector3f& direction);
    /// Takes values from 0 to 255, and throws std::out_of_range for others.
    void setColor(int corner, float red, float green, float blue);
    void setTexCoord(int corner, float s, float t);

    /// The vertices with w = 1.
    std::array<Vector4f, 3> toVector4() const;
};
