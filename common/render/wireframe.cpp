// The whole pipeline, in the lecture's order. README.md says where each step's insides are.
#include "common/render/wireframe.hpp"

#include "common/render/line.hpp"
#include "common/render/stages.hpp"

namespace rasterlab {

void draw_wireframe(Canvas& canvas, const Mesh& mesh, const Transforms& transforms,
                    const DrawOptions& options) {
    // Model: stand the object in the world.
    const Points in_world = transforms.model * Points{mesh.positions};

    // View: move the world, so that the eye is at the origin and looks down -z.
    const Points in_view = transforms.view * in_world;

    // Projection: squash the frustum into a box, whose sides are at x = +-w and y = +-w.
    const Projected in_clip = project(transforms.projection, in_view, options.clip_near_and_far);

    // Clip: cut off whatever is outside that box, or behind the eye.
    const Visible visible = clip(in_clip, mesh.edges);

    std::vector<ScreenVertex> on_screen(visible.vertex_count());
    for (size_t i = 0; i < on_screen.size(); ++i) {
        // Divide: by w, so that far things shrink. x and y are now within [-1, 1].
        const CubeVertex in_cube = divide_by_w(in_clip.pipeline, visible.vertex(i));

        // Viewport: stretch the cube's x and y over the canvas.
        on_screen[i] = viewport(in_cube, canvas.width, canvas.height);
    }

    // Line: light the pixels between each edge's ends.
    const Pen pen = make_pen(canvas, options.ink, options.hidden_by);
    visible.for_each_edge(
        [&](int from, int to) { draw_line(pen, on_screen[from], on_screen[to]); });
}

}  // namespace rasterlab
