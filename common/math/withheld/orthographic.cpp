// Apart from view_volume.cpp, because students write this themselves and do not receive it.
#include "common/math/transform.hpp"
#include "common/math/view_volume.hpp"

namespace rasterlab {

Eigen::Matrix4f orthographic(const ViewBox& box) {
    require_volume(box);
    const Eigen::Vector3f to_minus_one(box.left, box.bottom, -box.z_near);
    const Eigen::Vector3f to_plus_one(box.right, box.top, -box.z_far);
    const Eigen::Vector3f half_size = (to_plus_one - to_minus_one) / 2;
    return scaling(half_size.cwiseInverse()) * translation(-(to_minus_one + half_size));
}

Eigen::Matrix4f orthographic(float half_height, float aspect_ratio, float z_near, float z_far) {
    const float half_width = half_height * aspect_ratio;
    return orthographic({-half_width, half_width, -half_height, half_height, z_near, z_far});
}

}  // namespace rasterlab
