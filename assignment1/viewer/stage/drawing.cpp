#include "assignment1/judge/messages.hpp"
#include "assignment1/viewer/stage/stage.hpp"
#include "assignment1/viewer/stage/withheld.hpp"
#include "common/math/transform.hpp"
#include "common/render/wireframe.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr Ink kMeshInk = 1;
constexpr Ink kGhostInk = 2;
constexpr Ink kAxisInk = 3;
constexpr Ink kNormalInk = 4;

/// Short lines in world space. There are none if the model matrix is flat.
Mesh normal_lines(const Mesh& mesh, const Eigen::Matrix4f& model) {
    constexpr float kLength = 0.25F;
    std::vector<Eigen::Vector3f> ends;
    try {
        const Eigen::Matrix3f to_world = normal_matrix(model);
        const std::vector<Eigen::Vector3f> normals = vertex_normals(mesh);
        for (size_t i = 0; i < normals.size(); ++i) {
            const Eigen::Vector3f foot = transform_point(model, mesh.positions[i]);
            const Eigen::Vector3f normal = to_world * normals[i];
            ends.insert(ends.end(), {foot, foot + kLength * normal.normalized()});
        }
    } catch (const std::invalid_argument&) {
        ends.clear();
    }
    return make_lines(std::move(ends));
}

Text why_blank(const Canvas& canvas, const Mesh& mesh, const Transforms& transforms) {
    const size_t lit = lit_pixels(canvas).size();
    if (lit > 0) {
        return lit < 10 && canvas.pixels.size() > 10000 ? tell("blank.tiny") : Text();
    }
    const Pipeline pipeline(transforms, canvas.width, canvas.height, false);
    bool all_behind = true;
    bool all_at_zero_w = true;
    for (const Eigen::Vector3f& position : mesh.positions) {
        const ClipVertex vertex = project(pipeline, position);
        all_behind = all_behind && vertex.ahead < 0;
        all_at_zero_w = all_at_zero_w && vertex.position.w() == 0;
    }
    if (all_at_zero_w) {
        return tell("blank.zero_w");
    }
    return all_behind ? tell("blank.behind") : tell("blank.outside");
}

}  // namespace

Canvas draw_shot(const Stage& stage, const ViewState& state, Shot& shot) {
    const Mesh& mesh = stage.mesh(state);
    const Transforms& transforms = shot.transforms;
    Canvas canvas(state.width, state.height);
    const std::optional<DepthBuffer> surfaces =
        state.hidden_lines ? hiding_surfaces(canvas, mesh, transforms) : std::nullopt;
    const DepthBuffer* hidden_by = surfaces ? &*surfaces : nullptr;
    if (state.hidden_lines && !surfaces) {
        shot.problems.push_back(tell("window.no_hidden_lines"));
    }
    // Planes that were moved on purpose should be seen to cut.
    draw_wireframe(canvas, mesh, transforms,
                   {kMeshInk, state.has_chosen_planes && !state.orthographic, hidden_by});
    if (const Text why = why_blank(canvas, mesh, transforms);
        shot.problems.empty() && !why.empty()) {
        shot.problems.push_back(state.has_chosen_planes ? tell("blank.cut") : why);
    }

    Canvas behind(state.width, state.height);
    const Transforms from_world{.view = transforms.view, .projection = transforms.projection};
    if (state.ghost) {
        draw_wireframe(behind, ghost_of(stage, state), {}, {.ink = kGhostInk});
    }
    if (state.axis) {
        const Eigen::Vector3f reach = 3 * state.axis->stableNormalized();
        draw_wireframe(behind, make_lines({stage.offset - reach, stage.offset + reach}), from_world,
                       {.ink = kAxisInk, .hidden_by = hidden_by});
    }
    if (state.normals) {
        draw_wireframe(behind, normal_lines(mesh, transforms.model), from_world,
                       {.ink = kNormalInk, .hidden_by = hidden_by});
    }
    for (const size_t pixel : lit_pixels(canvas)) {
        behind.pixels[pixel] = kMeshInk;
    }
    return behind;
}

}  // namespace rasterlab::assignment1
