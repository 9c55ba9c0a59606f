#pragma once

#include <Eigen/Core>
#include <stdexcept>

/// Points are columns, space is right-handed and angles are in degrees, counter-clockwise with the
/// axis pointing at you. Degenerate input throws std::invalid_argument, naming the cause.
namespace rasterlab {

double to_radians(double degrees);
double to_degrees(double radians);

/// That of x, y or z, for 0, 1 or 2.
Eigen::Vector3f unit_vector(int axis);

Eigen::Matrix4f translation(const Eigen::Vector3f& offset);
Eigen::Matrix4f scaling(const Eigen::Vector3f& factors);

/// `axis` passes through the origin and may have any length except zero.
Eigen::Matrix4f rotation_about(const Eigen::Vector3f& axis, float angle_degrees);
Eigen::Matrix4f rotation_x(float angle_degrees);
Eigen::Matrix4f rotation_y(float angle_degrees);
Eigen::Matrix4f rotation_z(float angle_degrees);

/// Unity's order: about the fixed z axis first, then x, then y.
Eigen::Matrix4f euler_rotation(const Eigen::Vector3f& angles_degrees);

/// Scales first, then rotates, then translates.
Eigen::Matrix4f compose(const Eigen::Vector3f& offset, const Eigen::Matrix4f& rotation,
                        const Eigen::Vector3f& factors);

/// A coordinate frame, given in its parent's coordinates.
struct Frame {
    Eigen::Vector3f origin = Eigen::Vector3f::Zero();
    Eigen::Vector3f x = {1, 0, 0};
    Eigen::Vector3f y = {0, 1, 0};
    Eigen::Vector3f z = {0, 0, 1};
};

Eigen::Matrix4f frame_to_parent(const Frame& frame);
/// The axes need not be perpendicular, but must not lie in one plane.
Eigen::Matrix4f parent_to_frame(const Frame& frame);

/// Worked out in double precision. Not finite if there is none.
Eigen::Matrix4f inverse_of(const Eigen::Matrix4f& matrix);

/// Negates z, which turns left-handed coordinates into right-handed ones and back.
Eigen::Matrix4f flip_handedness();

/// What keeps normals perpendicular to a surface that `model` stretches: the inverse transpose.
Eigen::Matrix3f normal_matrix(const Eigen::Matrix4f& model);

/// Applies the matrix to (point, 1) and divides by w.
Eigen::Vector3f transform_point(const Eigen::Matrix4f& matrix, const Eigen::Vector3f& point);

}  // namespace rasterlab
