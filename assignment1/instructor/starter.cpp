// The one file that you edit. transforms.hpp says what each function must do.
#include "transforms.hpp"

Eigen::Matrix4f get_model_matrix(float rotation_angle) {
    Eigen::Matrix4f model = Eigen::Matrix4f::Identity();
    // TODO(model): turn by rotation_angle degrees about the z axis.
    return model;
}

Eigen::Matrix4f get_rotation(Eigen::Vector3f axis, float angle) {
    Eigen::Matrix4f rotation = Eigen::Matrix4f::Identity();
    // TODO(rotation): the bonus. Turn by angle degrees about axis, by Rodrigues' formula.
    return rotation;
}

Eigen::Matrix4f get_projection_matrix(float eye_fov, float aspect_ratio, float zNear, float zFar) {
    Eigen::Matrix4f projection = Eigen::Matrix4f::Identity();
    // TODO(projection): squash the frustum into a box, then carry the box onto the cube.
    return projection;
}
