#include "common/math/view_volume.hpp"

#include <cmath>

#include "common/math/transform.hpp"

namespace rasterlab {
namespace {

void require_apart(float low, float high, const std::string& names) {
    if (!std::isfinite(high - low) || low == high) {
        throw std::invalid_argument("a view volume's " + names + " must be finite and differ");
    }
}

}  // namespace

void require_volume(const ViewBox& box) {
    require_apart(box.left, box.right, "left and right");
    require_apart(box.bottom, box.top, "bottom and top");
    require_apart(box.z_near, box.z_far, "near and far");
}

bool in_frustum(const Eigen::Vector4f& clip_position) {
    const float reach = std::abs(clip_position.w());
    const auto is_within = [&](int axis) { return std::abs(clip_position[axis]) <= reach; };
    return std::isfinite(reach) && reach > 0 && is_within(0) && is_within(1) && is_within(2);
}

Eigen::Matrix4f viewport(int width, int height) {
    if (width <= 0 || height <= 0) {
        throw std::invalid_argument("a viewport needs a positive width and height");
    }
    const float half_width = static_cast<float>(width) / 2;
    const float half_height = static_cast<float>(height) / 2;
    return translation({half_width, half_height, 0}) * scaling({half_width, half_height, 1});
}

}  // namespace rasterlab
