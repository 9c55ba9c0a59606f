#include "common/math/camera.hpp"

#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>

#include "common/math/transform.hpp"

namespace rasterlab {

Eigen::Matrix4f look_along(const Eigen::Vector3f& eye, const Eigen::Vector3f& gaze,
                           const Eigen::Vector3f& up) {
    if (!eye.allFinite() || !gaze.allFinite() || gaze.isZero(0)) {
        throw std::invalid_argument("the camera has no gaze: eye and target must differ");
    }
    const Eigen::Vector3f backward = -gaze.stableNormalized();
    const Eigen::Vector3f sideways = up.stableNormalized().cross(backward);
    if (!(sideways.norm() > 1e-5F)) {
        throw std::invalid_argument("the camera's up direction is parallel to its gaze");
    }
    const Eigen::Vector3f right = sideways.normalized();
    return parent_to_frame({.origin = eye, .x = right, .y = backward.cross(right), .z = backward});
}

Eigen::Matrix4f look_at(const Eigen::Vector3f& eye, const Eigen::Vector3f& target,
                        const Eigen::Vector3f& up) {
    return look_along(eye, target - eye, up);
}

Heading heading_of(const Eigen::Vector3f& gaze) {
    const float level_length = std::hypot(gaze.x(), gaze.z());
    return {static_cast<float>(to_degrees(std::atan2(gaze.z(), gaze.x()))),
            static_cast<float>(to_degrees(std::atan2(gaze.y(), level_length)))};
}

Eigen::Vector3f forward(const Heading& heading) {
    const double yaw = to_radians(heading.yaw_degrees);
    const double pitch = to_radians(heading.pitch_degrees);
    return Eigen::Vector3d(std::cos(yaw) * std::cos(pitch), std::sin(pitch),
                           std::sin(yaw) * std::cos(pitch))
        .cast<float>();
}

Heading turned(const Heading& heading, float yaw_degrees, float pitch_degrees) {
    return {std::remainder(heading.yaw_degrees + yaw_degrees, 360.0F),
            std::clamp(heading.pitch_degrees + pitch_degrees, -89.0F, 89.0F)};
}

FlyCamera moved(const FlyCamera& camera, const Eigen::Vector3f& step) {
    const Eigen::Vector3f up = {0, 1, 0};
    const Eigen::Vector3f ahead = forward(camera.heading);
    const Eigen::Vector3f right = ahead.cross(up).normalized();
    return {camera.eye + step.x() * right + step.y() * up + step.z() * ahead, camera.heading};
}

Eigen::Vector3f eye_of(const OrbitCamera& camera) {
    return camera.target - camera.distance * forward(camera.heading);
}

float zoomed(float fov_degrees, float degrees) {
    return std::clamp(fov_degrees - degrees, 1.0F, 45.0F);
}

}  // namespace rasterlab
