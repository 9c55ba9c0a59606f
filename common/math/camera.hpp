#pragma once

#include <Eigen/Core>
#include <stdexcept>

/// View matrices put the eye at the origin, looking along -z with +y up. Degenerate input throws
/// std::invalid_argument.
namespace rasterlab {

Eigen::Matrix4f look_along(const Eigen::Vector3f& eye, const Eigen::Vector3f& gaze,
                           const Eigen::Vector3f& up = {0, 1, 0});
Eigen::Matrix4f look_at(const Eigen::Vector3f& eye, const Eigen::Vector3f& target,
                        const Eigen::Vector3f& up = {0, 1, 0});

/// A direction of gaze. Yaw 0 faces +x and yaw 90 faces +z; positive pitch looks up.
struct Heading {
    float yaw_degrees = -90;
    float pitch_degrees = 0;
};

Heading heading_of(const Eigen::Vector3f& gaze);
Eigen::Vector3f forward(const Heading& heading);
/// Pitch stays within 89 degrees of level, so that the gaze is never parallel to up.
Heading turned(const Heading& heading, float yaw_degrees, float pitch_degrees);

/// Stands somewhere and looks around.
struct FlyCamera {
    Eigen::Vector3f eye = Eigen::Vector3f::Zero();
    Heading heading;
};

/// Moves by `step`, given as (to the right, straight up, along the gaze).
FlyCamera moved(const FlyCamera& camera, const Eigen::Vector3f& step);

/// Circles a target and always faces it.
struct OrbitCamera {
    Eigen::Vector3f target = Eigen::Vector3f::Zero();
    float distance = 1;
    Heading heading;
};

Eigen::Vector3f eye_of(const OrbitCamera& camera);

/// The field of view after zooming in by `degrees`, kept between 1 and 45.
float zoomed(float fov_degrees, float degrees);

}  // namespace rasterlab
