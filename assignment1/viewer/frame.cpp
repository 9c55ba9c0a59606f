#include "assignment1/viewer/frame.hpp"

#include <stdexcept>

#include "assignment1/judge/messages.hpp"
#include "assignment1/judge/squash_view.hpp"
#include "assignment1/viewer/stage/withheld.hpp"
#include "common/judging/describe.hpp"
#include "common/math/transform.hpp"
#include "common/render/wireframe.hpp"
#include "common/support/strings.hpp"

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
    return all_behind ? tell("blank.behind") : tell("blank.outside");
}

cv::Mat draw_scene_view(const Stage& stage, const ViewState& state, Shot& shot) {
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
    return paint_canvas(behind, kPalette);
}

}  // namespace

cv::Mat draw_frame(const Stage& stage, const ViewState& state, Shot& shot, Captions captions,
                   float squash_progress) {
    const bool is_squash = state.squash && shot.projection;
    cv::Mat image = is_squash ? cv::Mat::zeros(state.height, state.width, CV_8UC3)
                              : draw_scene_view(stage, state, shot);
    for (size_t i = 0; captions.shows_problems && i < shot.problems.size(); ++i) {
        captions.bottom.push_back({shot.problems[i], kWarningColour});
    }
    const int top = band_height(captions.top, state.width, captions.language);
    const int room =
        state.height - top - band_height(captions.bottom, state.width, captions.language);
    if (is_squash && room > 0) {
        const Figure figure = squash_view(*shot.projection, stage.mesh(state),
                                          shot.transforms.view * shot.transforms.model,
                                          squash_progress, state.width, room);
        paint_figure(figure, captions.language).copyTo(image.rowRange(top, top + room));
    }
    paint_text(image, captions.top, Side::top, captions.language);
    paint_text(image, captions.bottom, Side::bottom, captions.language);
    return image;
}

std::vector<TextLine> info_lines(const ViewState& state, const Shot& shot,
                                 const std::vector<Finding>& findings) {
    constexpr Colour kHeading{255, 220, 120};
    std::vector<TextLine> lines = {
        {tell("window.heading", {short_number(state.angle_degrees),
                                 describe_vector(state.axis.value_or(Eigen::Vector3f::UnitZ())),
                                 describe_vector(state.eye), short_number(state.fov_degrees)}),
         kHeading}};
    const auto add_matrix = [&](OwnMessage name, const Eigen::Matrix4f& matrix) {
        for (int row = 0; row < 4; ++row) {
            lines.push_back({row == 0 ? tell(name) : Text()});
            for (int column = 0; column < 4; ++column) {
                lines.back().text =
                    lines.back().text + Text("\t" + fixed_number(matrix(row, column)));
            }
        }
    };
    // The squash view needs the room.
    if (!state.squash) {
        add_matrix("name.model", shot.transforms.model);
        add_matrix("name.view", shot.transforms.view);
    }
    add_matrix("name.projection", shot.transforms.projection);
    for (const Finding& finding : findings) {
        lines.push_back(
            {state.squash ? Text(finding.id) : say("labelled", {finding.id, finding.hint}),
             kWarningColour});
    }
    if (findings.empty()) {
        lines.push_back({tell("window.all_right"), {110, 230, 140}});
    }
    return lines;
}

}  // namespace rasterlab::assignment1
