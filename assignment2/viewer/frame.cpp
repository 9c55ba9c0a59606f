#include "assignment2/viewer/frame.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "assignment2/judge/describe.hpp"

namespace rasterlab::assignment2 {
namespace {

constexpr int kLensWidth = 380;
constexpr Colour kWarning = {255, 190, 60};
constexpr Colour kFaint = {170, 170, 170};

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
    return tell(
        "window.pixel",
        {describe_pixel(focus), fmt::format("({}, {}, {})", colour.red, colour.green, colour.blue),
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

/// One rendition: its part of the scene's place, and its part of the panel.
void paint_half(cv::Mat scene, cv::Mat panel, Subject& subject, const View& view,
                Language language) {
    const Rendition& rendition = subject.scene(view.is_supersampled, view.is_swapped);
    const Picture picture = shown_picture(rendition, view);
    const int first = view.compares ? first_column(view) : 0;
    paint_picture(scene, picture, first);
    mark_lens(scene, view, first);

    const Text title =
        rendition.is_supersampled ? tell("window.supersampled") : tell("window.plain");
    std::vector<TextLine> lines = {{title}};
    const auto is_known = [](float depth) { return std::isfinite(depth); };
    const bool has_depths = std::ranges::any_of(picture.depths, is_known);
    if (view.is_swapped) {
        lines.push_back({tell("window.swapped")});
    }
    if (view.shows_depth) {
        lines.push_back(has_depths ? TextLine{tell("window.depths")}
                                   : TextLine{tell("window.no_depths"), kWarning});
    }
    if (view.compares && rendition.is_supersampled && !view.is_supersampled) {
        lines.push_back({tell("window.only_supersampled"), kWarning});
    }
    if (!rendition.remark.empty()) {
        lines.push_back({rendition.remark, kWarning});
    }
    paint_text(scene, lines, Side::bottom, language);

    const int cell = kLensWidth / (2 * view.reach + 1);
    const int rows = std::min(view.reach, ((panel.rows - 60) / cell - 1) / 2);
    const auto left = static_cast<float>(kPanelWidth - cell * (2 * view.reach + 1)) / 2;
    Figure figure{panel.cols, panel.rows, {}, {}, {}};
    magnify(figure, {view.focus, view.reach, rows, cell, {left, 52}}, picture, rendition.shapes,
            subject.samples(view.is_supersampled));
    figure.labels = {{{10, 20}, title, {255, 255, 255}},
                     {{10, 40}, describe_focus(rendition.picture, view.focus), kFaint}};
    paint_figure(figure, language).copyTo(panel);
}

std::vector<TextLine> finding_lines(const std::vector<Finding>& findings) {
    std::vector<TextLine> lines = {
        {findings.empty() ? tell("window.all_right") : tell("window.findings")}};
    for (const Finding& finding : findings) {
        lines.push_back({finding.id, kWarning});
        lines.push_back({finding.measured});
    }
    return lines;
}

}  // namespace

cv::Mat scene_image(const Rendition& rendition, const View& view) {
    const Picture& picture = rendition.picture;
    cv::Mat image(picture.height > 0 ? picture.height : kSceneSide,
                  picture.width > 0 ? picture.width : kSceneSide, CV_8UC3);
    paint_picture(image, shown_picture(rendition, view), 0);
    return image;
}

cv::Mat window_image(Subject& subject, const View& view, const std::vector<TextLine>& help,
                     Language language) {
    constexpr int kHalf = kSceneSide / 2;
    cv::Mat image = cv::Mat::zeros(kSceneSide, kSceneSide + kPanelWidth, CV_8UC3);
    cv::Mat scene = image.colRange(0, kSceneSide);
    cv::Mat panel = image.colRange(kSceneSide, image.cols);
    if (view.compares) {
        for (const int half : {0, 1}) {
            View own = view;
            own.is_supersampled = half == 1;
            const cv::Range part(half * kHalf, (half + 1) * kHalf);
            paint_half(scene.colRange(part), panel.rowRange(part), subject, own, language);
        }
        scene.col(kHalf - 1) = cv::Scalar::all(110);
    } else {
        paint_half(scene, panel, subject, view, language);
        paint_text(panel,
                   {{tell("key.edges"), kFaint},
                    {tell("key.samples"), kFaint},
                    {tell("window.hint"), kFaint}},
                   Side::bottom, language);
    }
    scene.col(kSceneSide - 1) = cv::Scalar::all(110);
    paint_text(scene,
               view.shows_findings && help.empty() ? finding_lines(subject.findings()) : help,
               Side::top, language);
    return image;
}

}  // namespace rasterlab::assignment2
