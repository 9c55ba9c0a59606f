#pragma once

// Stands in for the course's header of this name, and for its source file, where a submission has
// only the files that the student edited.
#include <Eigen/Eigen>
#include <array>

using namespace Eigen;

struct Triangle {
    Vector3f v[3];
    /// From 0 to 1.
    Vector3f color[3];
    Vector3f normal[3];
    Vector2f tex_coords[3];

    void setVertex(int corner, const Vector3f& place) { v[corner] = place; }
    void setNormal(int corner, const Vector3f& direction) { normal[corner] = direction; }
    void setTexCoord(int corner, float s, float t) { tex_coords[corner] = Vector2f(s, t); }
    void setColor(int corner, float red, float green, float blue) {
        color[corner] = Vector3f(red / 255, green / 255, blue / 255);
    }
    Vector3f getColor() const { return 255.0F * color[0]; }

    std::array<Vector4f, 3> toVector4() const {
        const auto widened = [](const Vector3f& p) { return Vector4f(p.x(), p.y(), p.z(), 1.0F); };
        return {widened(v[0]), widened(v[1]), widened(v[2])};
    }
};
