#include "assignment1/judge/scene.hpp"

#include "common/render/wireframe.hpp"

namespace rasterlab::assignment1 {

Mesh scene_triangle() {
    return make_mesh({{2, 0, -2}, {0, 2, -2}, {-2, 0, -2}}, {{0, 1, 2}});
}

Canvas draw_scene(const Eigen::Matrix4f& model, const Eigen::Matrix4f& projection) {
    Canvas canvas(kSceneSize, kSceneSize);
    draw_wireframe(canvas, scene_triangle(), {model, scene_view(), projection});
    return canvas;
}

}  // namespace rasterlab::assignment1
