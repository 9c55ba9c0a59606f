// Stand-ins for two views whose real code would give an answer away. Handouts have these instead.
#include "assignment1/viewer/stage/withheld.hpp"

#include "common/math/transform.hpp"

namespace rasterlab::assignment1 {

// It throws depth away, which a wireframe can do without and a projection cannot.
Eigen::Matrix4f parallel_view(float half_height, float aspect_ratio) {
    return scaling({1 / (half_height * aspect_ratio), 1 / half_height, 0});
}

std::optional<DepthBuffer> hiding_surfaces(const Canvas& /*canvas*/, const Mesh& /*mesh*/,
                                           const Transforms& /*transforms*/) {
    return std::nullopt;
}

}  // namespace rasterlab::assignment1
