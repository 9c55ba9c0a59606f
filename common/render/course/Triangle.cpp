#include "Triangle.hpp"

#include <stdexcept>
#include <string>

namespace {

int checked(int corner) {
    if (corner < 0 || corner > 2) {
        throw std::out_of_range("a triangle has no corner " + std::to_string(corner));
    }
    return corner;
}

}  // namespace

Triangle::Triangle() {
    for (int corner = 0; corner < 3; ++corner) {
        v[corner] = color[corner] = normal[corner] = Vector3f::Zero();
        tex_coords[corner] = Vector2f::Zero();
    }
}

void Triangle::setVertex(int corner, const Vector3f& position) {
    v[checked(corner)] = position;
}

void Triangle::setNormal(int corner, const Vector3f& direction) {
    normal[checked(corner)] = direction;
}

void Triangle::setColor(int corner, float red, float green, float blue) {
    const Array3f levels(red, green, blue);
    if (!(levels >= 0 && levels <= 255).all()) {
        throw std::out_of_range("red, green and blue must each be from 0 to 255");
    }
    color[checked(corner)] = levels / 255;
}

void Triangle::setTexCoord(int corner, float s, float t) {
    tex_coords[checked(corner)] = Vector2f(s, t);
}

std::array<Vector4f, 3> Triangle::toVector4() const {
    return {v[0].homogeneous(), v[1].homogeneous(), v[2].homogeneous()};
}
