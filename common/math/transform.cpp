#include "common/math/transform.hpp"

#include <Eigen/Geometry>
#include <Eigen/LU>
#include <numbers>

namespace rasterlab {
namespace {

/// Compares the volume that the columns span with the most that their lengths allow, so that a
/// tiny but honest scale is not mistaken for a flat one.
bool is_flat(const Eigen::Matrix4f& matrix) {
    const auto axis = [&](int i) {
        return Eigen::Vector3d(matrix(0, i), matrix(1, i), matrix(2, i));
    };
    return !(std::abs(axis(0).cross(axis(1)).dot(axis(2))) >
             1e-6 * axis(0).norm() * axis(1).norm() * axis(2).norm());
}

}  // namespace

double to_radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

double to_degrees(double radians) {
    return radians * 180 / std::numbers::pi;
}

Eigen::Vector3f unit_vector(int axis) {
    Eigen::Vector3f vector(0, 0, 0);
    vector[axis] = 1;
    return vector;
}

Eigen::Matrix4f translation(const Eigen::Vector3f& offset) {
    return frame_to_parent({.origin = offset});
}

Eigen::Matrix4f scaling(const Eigen::Vector3f& factors) {
    return frame_to_parent(
        {.x = {factors.x(), 0, 0}, .y = {0, factors.y(), 0}, .z = {0, 0, factors.z()}});
}

Eigen::Matrix4f rotation_about(const Eigen::Vector3f& axis, float angle_degrees) {
    if (!axis.allFinite() || axis.isZero(0)) {
        throw std::invalid_argument("a rotation needs an axis whose length is finite and not zero");
    }
    const double half = to_radians(angle_degrees) / 2;
    const double scale = std::sin(half) / Eigen::Vector3d(axis.x(), axis.y(), axis.z()).norm();
    const Eigen::Matrix3d turn =
        Eigen::Quaterniond(std::cos(half), scale * axis.x(), scale * axis.y(), scale * axis.z())
            .toRotationMatrix();
    Eigen::Matrix4f rotation = Eigen::Matrix4f::Identity();
    for (int i = 0; i < 9; ++i) {
        rotation(i / 3, i % 3) = static_cast<float>(turn(i / 3, i % 3));
    }
    return rotation;
}

Eigen::Matrix4f rotation_x(float angle_degrees) {
    return rotation_about({1, 0, 0}, angle_degrees);
}

Eigen::Matrix4f rotation_y(float angle_degrees) {
    return rotation_about({0, 1, 0}, angle_degrees);
}

Eigen::Matrix4f rotation_z(float angle_degrees) {
    return rotation_about({0, 0, 1}, angle_degrees);
}

Eigen::Matrix4f euler_rotation(const Eigen::Vector3f& angles_degrees) {
    return rotation_y(angles_degrees.y()) * rotation_x(angles_degrees.x()) *
           rotation_z(angles_degrees.z());
}

Eigen::Matrix4f compose(const Eigen::Vector3f& offset, const Eigen::Matrix4f& rotation,
                        const Eigen::Vector3f& factors) {
    return translation(offset) * rotation * scaling(factors);
}

Eigen::Matrix4f frame_to_parent(const Frame& frame) {
    Eigen::Matrix4f matrix = Eigen::Matrix4f::Identity();
    for (int row = 0; row < 3; ++row) {
        matrix(row, 0) = frame.x[row];
        matrix(row, 1) = frame.y[row];
        matrix(row, 2) = frame.z[row];
        matrix(row, 3) = frame.origin[row];
    }
    return matrix;
}

Eigen::Matrix4f parent_to_frame(const Frame& frame) {
    const Eigen::Matrix4f matrix = frame_to_parent(frame);
    if (is_flat(matrix)) {
        throw std::invalid_argument("the frame's three axes lie in one plane");
    }
    return inverse_of(matrix);
}

Eigen::Matrix4f inverse_of(const Eigen::Matrix4f& matrix) {
    const Eigen::Matrix4d exact = matrix.cast<double>();
    return Eigen::Matrix4d(exact.inverse()).cast<float>();
}

Eigen::Matrix4f flip_handedness() {
    return scaling({1, 1, -1});
}

Eigen::Matrix3f normal_matrix(const Eigen::Matrix4f& model) {
    if (is_flat(model)) {
        throw std::invalid_argument("the model matrix flattens space, so normals are undefined");
    }
    const auto axis = [&](int i) { return Eigen::Vector3f(model(0, i), model(1, i), model(2, i)); };
    Eigen::Matrix4f inverse = parent_to_frame({.x = axis(0), .y = axis(1), .z = axis(2)});
    inverse.transposeInPlace();
    return inverse.topLeftCorner<3, 3>();
}

Eigen::Vector3f transform_point(const Eigen::Matrix4f& matrix, const Eigen::Vector3f& point) {
    const Eigen::Vector4f image = matrix * Eigen::Vector4f(point.x(), point.y(), point.z(), 1);
    return image.head<3>() / image.w();
}

}  // namespace rasterlab
