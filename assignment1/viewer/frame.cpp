#include "assignment1/viewer/frame.hpp"

#include "assignment1/judge/messages.hpp"
#include "assignment1/judge/squash_view.hpp"
#include "common/judging/describe.hpp"
#include "common/math/transform.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

cv::Mat paint_squash(const Stage& stage, const ViewState& state, const Shot& shot, float progress,
                     Language language) {
    const cv::Size size(state.width, state.height);
    const cv::Size drawn(std::max(size.width, kLeastSquashSide),
                         std::max(size.height, kLeastSquashSide));
    const Figure figure = squash_view(*shot.projection, stage.mesh(state), shot.model_to_view(),
                                      stage.space, {drawn.width, drawn.height, progress});
    return fitted_into(paint_figure(figure, language), size);
}

Text axis_name(const Eigen::Vector3f& axis) {
    for (int i = 0; i < 3; ++i) {
        if (axis == unit_vector(i)) {
            return std::string(1, "xyz"[i]);
        }
    }
    return describe_vector(axis);
}

void add_matrix(Panel& panel, const Text& name, const Text& source, const Eigen::Matrix4f& matrix) {
    std::vector<std::vector<float>> rows(4);
    for (int i = 0; i < 16; ++i) {
        rows[i / 4].push_back(matrix(i / 4, i % 4));
    }
    panel.add_gap();
    panel.add_heading(name, source);
    panel.add_table(rows);
}

Panel matrices_panel(const ViewState& state, const Shot& shot, Language language) {
    Panel panel(language);
    add_matrix(panel, tell("window.model"), shot.turning_call, shot.transforms.model);
    add_matrix(panel, tell("window.view"), tell("window.camera", {describe_vector(state.eye)}),
               shot.transforms.view);
    add_matrix(
        panel, tell("window.projection"),
        shot.projection ? describe_call(Function::projection, shot.projection->arguments) : "",
        shot.given_projection());
    return panel;
}

}  // namespace

Painted paint_frame(const Stage& stage, const ViewState& state, Shot shot, float squash_progress,
                    Language language) {
    const std::vector<Colour> palette = {
        {0, 0, 0}, {255, 255, 255}, {40, 150, 80}, {255, 180, 40}, {80, 180, 255}};
    Painted painted;
    painted.picture = state.squash ? paint_squash(stage, state, shot, squash_progress, language)
                                   : paint_canvas(draw_shot(stage, state, shot), palette);
    painted.status =
        tell("window.angle", {short_number(state.angle_degrees),
                              axis_name(state.axis.value_or(Eigen::Vector3f(0, 0, 1)))});
    painted.above = Panel(language);
    painted.above.add_text(shot.projection ? Text() : tell("window.orthographic"), theme::kAccent);
    painted.above.add_text(state.camera_mode ? tell("window.camera_mode") : Text(), theme::kAccent);
    painted.below = matrices_panel(state, shot, language);
    painted.problems = shot.problems;
    painted.is_moving = squash_progress < 1;
    return painted;
}

}  // namespace rasterlab::assignment1
