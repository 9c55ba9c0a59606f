#include "assignment2/viewer/frame.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "assignment2/judge/describe.hpp"

namespace rasterlab::assignment2 {
namespace {

constexpr int kHalfSide = kSceneSide / 2;

/// The smallest is white, the largest dark grey, and where there is none, black.
Picture depths_as_greys(const Picture& picture) {
    float least = INFINITY;
    float most = -INFINITY;
    for (const float depth : picture.depths) {
        least = std::isfinite(depth) ? std::min(least, depth) : least;
        most = std::isfinite(depth) ? std::max(most, depth) : most;
    }
    Picture greys = picture;
    for (size_t i = 0; i < picture.depths.size(); ++i) {
        const float depth = picture.depths[i];
        const float part = most > least ? (depth - least) / (most - least) : 0;
        greys.colours[i].fill(std::isfinite(depth) ? 255 - 175 * part : 0);
    }
    return greys;
}

Picture shown_picture(const Rendition& rendition, const View& view) {
    return view.shows_depth ? depths_as_greys(rendition.picture) : rendition.picture;
}

/// Fills the image with the picture's columns from `first` on.
void paint_picture(cv::Mat image, const Picture& picture, int first) {
    for (int row = 0; row < image.rows; ++row) {
        auto* pixels = image.ptr<cv::Vec3b>(row);
        for (int column = 0; column < image.cols; ++column) {
            const Colour colour = colour_of(picture.at({first + column, image.rows - 1 - row}));
            pixels[column] = {colour.blue, colour.green, colour.red};
        }
    }
}

Text describe_focus(const Picture& picture, Pixel focus) {
    const Colour colour = colour_of(picture.at(focus));
    const size_t index = size_t{1} * focus.y * picture.width + focus.x;
    const bool has_depth = focus.x < picture.width && index < picture.depths.size() &&
                           std::isfinite(picture.depths[index]);
    return tell("window.values",
                {fmt::format("({}, {}, {})", colour.red, colour.green, colour.blue),
                 has_depth ? fmt::format("{:.5g}", picture.depths[index]) : std::string("-")});
}

/// A frame around what is magnified.
void mark_lens(const cv::Mat& image, const View& view, int first) {
    const cv::Rect whole(0, 0, image.cols, image.rows);
    const int half = view.reach + 2;
    const cv::Point corner(view.focus.x - first - half, kSceneSide - 1 - view.focus.y - half);
    const int side = 2 * half + 1;
    for (const cv::Rect& edge : {cv::Rect(0, 0, side, 1), cv::Rect(0, side - 1, side, 1),
                                 cv::Rect(0, 0, 1, side), cv::Rect(side - 1, 0, 1, side)}) {
        image((edge + corner) & whole) = cv::Scalar(60, 60, 255);
    }
}

cv::Mat paint_lens(const Picture& picture, const std::vector<Shape>& shapes,
                   const std::optional<Pattern>& samples, const View& view, Language language) {
    const int height = view.compares ? 130 : 280;
    const int columns = 2 * view.reach + 1;
    const int cell = std::min((Panel::kWidth - 4) / columns, height / (view.compares ? 1 : 3));
    const int reach_y = std::clamp((height / cell - 1) / 2, 0, view.reach);
    Figure figure{Panel::kWidth, (2 * reach_y + 1) * cell + 6, {}, {}, {}};
    const auto left = static_cast<float>(Panel::kWidth - cell * columns) / 2;
    magnify(figure, {view.focus, view.reach, reach_y, cell, {left, 2}}, picture, shapes, samples);
    return paint_figure(figure, language, theme::kPanel);
}

/// Paints one rendition into its part of the picture, and adds its magnifier to the panel.
void add_rendition(Painted& painted, const cv::Mat& part, Subject& subject, const View& view,
                   Language language) {
    const Rendition& rendition = subject.scene(view.is_supersampled, view.is_swapped);
    const Picture picture = shown_picture(rendition, view);
    const int first = view.compares ? first_column(view) : 0;
    paint_picture(part, picture, first);
    mark_lens(part, view, first);

    Panel& panel = painted.above;
    painted.status = rendition.is_supersampled ? tell("window.supersampled") : tell("window.plain");
    panel.add_gap();
    panel.add_heading(painted.status, tell("window.pixel", {describe_pixel(view.focus)}));
    panel.add_picture(paint_lens(picture, rendition.shapes, subject.samples(view.is_supersampled),
                                 view, language));
    panel.add_text(describe_focus(rendition.picture, view.focus));

    const auto add_problem = [&](bool holds, const Text& problem) {
        if (holds && !has(painted.problems, problem)) {
            painted.problems.push_back(problem);
        }
    };
    const auto is_known = [](float depth) { return std::isfinite(depth); };
    add_problem(!rendition.remark.empty(), rendition.remark);
    add_problem(view.shows_depth && std::ranges::none_of(picture.depths, is_known),
                tell("window.no_depths"));
    add_problem(view.compares && rendition.is_supersampled && !view.is_supersampled,
                tell("window.only_supersampled"));
}

}  // namespace

Painted paint_scene(Subject& subject, const View& view) {
    const Rendition& rendition = subject.scene(view.is_supersampled, view.is_swapped);
    const Picture& picture = rendition.picture;
    Painted painted{cv::Mat(picture.height > 0 ? picture.height : kSceneSide,
                            picture.width > 0 ? picture.width : kSceneSide, CV_8UC3)};
    paint_picture(painted.picture, shown_picture(rendition, view), 0);
    if (!rendition.remark.empty()) {
        painted.problems = {rendition.remark};
    }
    return painted;
}

Painted paint_with_magnifier(Subject& subject, const View& view, Language language) {
    Painted painted{cv::Mat(kSceneSide, kSceneSide, CV_8UC3), {}, Panel(language)};
    if (view.compares) {
        for (const int half : {0, 1}) {
            View own = view;
            own.is_supersampled = half == 1;
            add_rendition(painted,
                          painted.picture.colRange(half * kHalfSide, (half + 1) * kHalfSide),
                          subject, own, language);
        }
        painted.picture.col(kHalfSide - 1) = to_bgr(theme::kFaint);
        painted.status = tell("window.both");
    } else {
        add_rendition(painted, painted.picture, subject, view, language);
    }
    const bool has_dots = painted.problems.empty() && subject.samples(view.is_supersampled);
    painted.above.add_text(has_dots ? tell("window.dots") : Text(), theme::kFaint);
    painted.above.add_text(painted.problems.empty() ? tell("window.legend") : Text(),
                           theme::kFaint);
    painted.above.add_text(view.is_swapped ? tell("window.swapped") : Text(), theme::kAccent);
    painted.above.add_text(view.shows_depth ? tell("window.depths") : Text(), theme::kAccent);
    return painted;
}

}  // namespace rasterlab::assignment2
