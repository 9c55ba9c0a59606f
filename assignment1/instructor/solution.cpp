// The reference solution. It can stand in for assignment1/transforms.cpp as it is.
#include "transforms.hpp"

namespace {

float radians(float degrees) {
    return degrees * static_cast<float>(EIGEN_PI) / 180;
}

}  // namespace

Eigen::Matrix4f get_model_matrix(float rotation_angle) {
    const float c = std::cos(radians(rotation_angle));
    const float s = std::sin(radians(rotation_angle));
    Eigen::Matrix4f model;
    // clang-format off
    model << c, -s, 0, 0,
             s,  c, 0, 0,
             0,  0, 1, 0,
             0,  0, 0, 1;
    // clang-format on
    return model;
}

Eigen::Matrix4f get_rotation(Eigen::Vector3f axis, float angle) {
    axis.normalize();
    const float c = std::cos(radians(angle));
    const float s = std::sin(radians(angle));
    Eigen::Matrix3f cross_with_axis;
    // clang-format off
    cross_with_axis <<         0, -axis.z(),  axis.y(),
                        axis.z(),         0, -axis.x(),
                       -axis.y(),  axis.x(),         0;
    // clang-format on
    Eigen::Matrix4f rotation = Eigen::Matrix4f::Identity();
    rotation.block<3, 3>(0, 0) =
        c * Eigen::Matrix3f::Identity() + (1 - c) * axis * axis.transpose() + s * cross_with_axis;
    return rotation;
}

Eigen::Matrix4f get_projection_matrix(float eye_fov, float aspect_ratio, float zNear, float zFar) {
    // The arguments are distances; the planes lie ahead of the camera, at negative z.
    const float n = -zNear;
    const float f = -zFar;
    const float top = zNear * std::tan(radians(eye_fov) / 2);
    const float right = top * aspect_ratio;

    Eigen::Matrix4f squash;
    Eigen::Matrix4f centre;
    Eigen::Matrix4f fit;
    // clang-format off
    squash << n, 0,     0,      0,
              0, n,     0,      0,
              0, 0, n + f, -n * f,
              0, 0,     1,      0;
    centre << 1, 0, 0,            0,
              0, 1, 0,            0,
              0, 0, 1, -(n + f) / 2,
              0, 0, 0,            1;
    fit << 1 / right,       0,           0, 0,
                   0, 1 / top,           0, 0,
                   0,       0, 2 / (n - f), 0,
                   0,       0,           0, 1;
    // clang-format on
    const Eigen::Matrix4f ortho = fit * centre;
    return ortho * squash;
}
