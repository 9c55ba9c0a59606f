#include "assignment1/viewer/stage/withheld.hpp"

#include "assignment1/judge/scene.hpp"
#include "common/math/view_volume.hpp"

namespace rasterlab::assignment1 {

Eigen::Matrix4f parallel_view(float half_height, float aspect_ratio) {
    return orthographic(half_height, aspect_ratio, kSceneProjection[2], kSceneProjection[3]);
}

std::optional<DepthBuffer> hiding_surfaces(const Canvas& canvas, const Mesh& mesh,
                                           const Transforms& transforms) {
    return surface_depths(canvas, mesh, transforms);
}

}  // namespace rasterlab::assignment1
