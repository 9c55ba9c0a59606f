#include "assignment1/viewer/frame.hpp"

#include "assignment1/judge/messages.hpp"
#include "common/judging/describe.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment1 {

cv::Mat draw_frame(const Stage& stage, const ViewState& state, Shot& shot, Captions captions,
                   float squash_progress) {
    const std::vector<Colour> palette = {
        {0, 0, 0}, {255, 255, 255}, {40, 150, 80}, {255, 180, 40}, {80, 180, 255}};
    const bool is_squash = state.squash && shot.projection;
    cv::Mat image = is_squash ? cv::Mat::zeros(state.height, state.width, CV_8UC3)
                              : paint_canvas(draw_shot(stage, state, shot), palette);
    for (size_t i = 0; captions.shows_problems && i < shot.problems.size(); ++i) {
        captions.bottom.push_back({shot.problems[i], kWarningColour});
    }
    const int top = band_height(captions.top, state.width, captions.language);
    const int room =
        state.height - top - band_height(captions.bottom, state.width, captions.language);
    if (is_squash && room > 0) {
        const Figure figure = draw_squash_of(stage, state, shot, squash_progress, room);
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
