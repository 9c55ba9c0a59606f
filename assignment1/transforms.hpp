#pragma once

#include <Eigen/Dense>
// <math.h> makes a bare abs(0.1f) the float overload with every compiler.
#include <math.h>  // NOLINT(modernize-deprecated-headers)

// Points are columns, so a matrix is applied as `matrix * point`. Space is right-handed, and the
// camera looks along -z. Every angle is in degrees.

/// Returns the rotation by `rotation_angle` degrees about the z axis.
///
/// Seen from +z, a positive angle turns counter-clockwise.
///
/// To check yours: 90 degrees carries +x onto +y.
Eigen::Matrix4f get_model_matrix(float rotation_angle);

/// Bonus. Returns the rotation by `angle` degrees about a line through the origin.
///
/// `axis` is the direction of that line. It may have any length except zero.
/// With the axis pointing at you, a positive angle turns counter-clockwise.
///
/// To check yours: 120 degrees about (1, 1, 1) carries +x onto +y.
Eigen::Matrix4f get_rotation(Eigen::Vector3f axis, float angle);

/// Returns the perspective projection, which after the divide by w carries what the camera sees
/// onto the cube [-1, 1]^3.
///
/// `eye_fov` is the whole vertical angle of view, and `aspect_ratio` is width over height.
/// `zNear` and `zFar` are positive distances, so the planes themselves lie at negative z.
/// The near plane may land on z = +1 and the far plane on z = -1, or the other way round.
///
/// To check yours: with (90, 2, 1, 10), the point (2, 1, -1) lands on a corner of the cube, at
/// x = 1 and y = 1.
Eigen::Matrix4f get_projection_matrix(float eye_fov, float aspect_ratio, float zNear, float zFar);

/// For debugging: prints in words what a matrix does, so that you can test one step alone. Call it
/// anywhere, as in `explain_matrix(ortho, "ortho")`. It may stay in the file that you hand in.
void explain_matrix(const Eigen::Matrix4f& matrix);
void explain_matrix(const Eigen::Matrix4f& matrix, const char* name);
