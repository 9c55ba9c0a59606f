#include "assignment1/viewer/frame.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "assignment1/judge/messages.hpp"
#include "assignment1/judge/squash_view.hpp"
#include "common/math/transform.hpp"
#include "common/render/wireframe.hpp"
#include "common/text/describe.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr Ink kMeshInk = 1;
constexpr Ink kGhostInk = 2;
constexpr Ink kAxisInk = 3;
constexpr Ink kNormalInk = 4;
const std::vector<Colour> kPalette = {
    {0, 0, 0}, {255, 255, 255}, {40, 150, 80}, {255, 180, 40}, {80, 180, 255}};

/// Short lines in world space. There are none if the model matrix is flat.
Mesh normal_lines(const Mesh& mesh, const Eigen::Matrix4f& model) {
    constexpr float kLength = 0.25F;
    std::vector<Eigen::Vector3f> ends;
    try {
        const Eigen::Matrix3f to_world = normal_matrix(model);
        const std::vector<Eigen::Vector3f> normals = vertex_normals(mesh);
        for (size_t i = 0; i < normals.size(); ++i) {
            const Eigen::Vector3f foot = transform_point(model, mesh.positions[i]);
            ends.insert(ends.end(), {foot, foot + kLength * (to_world * normals[i]).normalized()});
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
    return tell(all_behind ? "blank.behind" : "blank.outside");
}

}  // namespace

cv::Mat draw_frame(const Stage& stage, const ViewState& state, Shot& shot, float squash_progress) {
    const Mesh& mesh = stage.mesh(state);
    const Transforms& transforms = shot.transforms;
    if (state.squash && shot.projection) {
        return paint_figure(squash_view(*shot.projection, mesh, transforms.view * transforms.model,
                                        squash_progress, stage.width, stage.height));
    }
    Canvas canvas(stage.width, stage.height);
    DepthBuffer surfaces;
    if (state.hidden_lines) {
        surfaces = surface_depths(canvas, mesh, transforms);
    }
    const DepthBuffer* hidden_by = state.hidden_lines ? &surfaces : nullptr;
    draw_wireframe(canvas, mesh, transforms, {.ink = kMeshInk, .hidden_by = hidden_by});
    if (const Text why = why_blank(canvas, mesh, transforms);
        shot.problems.empty() && !why.empty()) {
        shot.problems.push_back(why);
    }

    Canvas behind(stage.width, stage.height);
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
    return paint_canvas(behind, kPalette);
}

std::vector<TextLine> info_lines(const ViewState& state, const Shot& shot,
                                 const std::vector<Finding>& findings) {
    constexpr Colour kHeading{255, 220, 120};
    std::vector<TextLine> lines = {
        {fmt::format("{} degrees about {}; eye {}; field of view {}",
                     short_number(state.angle_degrees),
                     describe_vector(state.axis.value_or(Eigen::Vector3f::UnitZ())),
                     describe_vector(state.eye), short_number(state.fov_degrees)),
         kHeading}};
    const auto add_matrix = [&](const std::string& name, const Eigen::Matrix4f& matrix) {
        for (int row = 0; row < 4; ++row) {
            lines.push_back({row == 0 ? name : ""});
            for (int column = 0; column < 4; ++column) {
                lines.back().text += "\t" + fixed_number(matrix(row, column));
            }
        }
    };
    add_matrix("model", shot.transforms.model);
    add_matrix("view", shot.transforms.view);
    add_matrix("projection", shot.transforms.projection);
    for (const Finding& finding : findings) {
        lines.push_back({finding.id + ": " + finding.cause.en, kWarningColour});
    }
    if (findings.empty()) {
        lines.push_back({"No findings: all three functions are right.", {110, 230, 140}});
    }
    return lines;
}

}  // namespace rasterlab::assignment1
