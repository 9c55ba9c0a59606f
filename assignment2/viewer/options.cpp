#include "assignment2/viewer/options.hpp"

#include <fmt/format.h>

#include <cmath>
#include <iostream>

#include "common/io/files.hpp"
#include "common/text/flags.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

std::vector<Flag> viewer_flags(bool takes_submission) {
    // clang-format off
    const std::vector<Flag> flags = {
        {"FILE", "", {"Write a picture there, with no window", "不开窗口，把图像写入这个文件"}},
        {"--supersampled", "", {"Draw with the bonus", "用提高题的超采样来绘制"}},
        {"--swap", "", {"Draw the blue triangle first", "先画蓝色三角形"}},
        {"--depth", "", {"Show the depth buffer", "显示深度缓冲"}},
        {"--at", "X,Y", {"Magnify this pixel, counted from the bottom left", "放大这个像素，坐标从左下角算起"}},
        {"--compare", "", {"Set plain and supersampled side by side", "并排比较不超采样与超采样的图像"}},
        {"--info", "", {"Show what is wrong", "显示发现的问题"}},
    };
    // clang-format on
    return with_usual_flags(flags, takes_submission);
}

std::string viewer_help(bool takes_submission, Language language) {
    std::string keys;
    for (const Text& key : describe_keys()) {
        keys += "  " + key.in(language) + "\n";
    }
    const Text page = {
        "Shows how the triangles are filled, in a window or in a picture.\n"
        "Usage: {0} [OPTIONS] [FILE]\n\nOptions:\n{1}\nKeys:\n{2}\nExamples:\n",
        "在窗口或图像中展示三角形的填充结果。\n"
        "用法：{0} [选项] [FILE]\n\n选项：\n{1}\n按键：\n{2}\n示例：\n"};
    return fmt::format(
        fmt::runtime(page.in(language) +
                     "  {0}\n  {0} scene.png\n  {0} edge.png --compare --at 350,589\n"),
        takes_submission ? "rasterlab preview PATH --assignment 2" : "Rasterizer",
        describe_flags(viewer_flags(takes_submission), language), keys);
}

Pixel read_pixel(const std::string& text) {
    std::vector<int> numbers;
    for (const std::string& piece : split(text, ',')) {
        const double number = parse_number(trimmed(piece)).value_or(-1);
        numbers.push_back(number >= 0 && number < kSceneSide && number == std::floor(number)
                              ? static_cast<int>(number)
                              : -1);
    }
    if (numbers.size() != 2 || numbers[0] < 0 || numbers[1] < 0) {
        throw UsageError("--at needs two whole numbers from 0 to 699, such as 350,589, not \"" +
                         text + "\"");
    }
    return {numbers[0], numbers[1]};
}

}  // namespace

std::optional<ViewerOptions> parse_viewer_options(int argc, const char* const* argv,
                                                  bool takes_submission) {
    const FlagValues values = read_flags(viewer_flags(takes_submission), {argv + 1, argv + argc});
    ViewerOptions options;
    options.language = language_in(values);
    if (values.contains("--help") || values.contains("--version")) {
        std::cout << (values.contains("--help") ? viewer_help(takes_submission, options.language)
                                                : "rasterlab " RASTERLAB_VERSION "\n");
        return std::nullopt;
    }
    options.submission = takes_submission ? submission_in(values) : "";
    if (values.contains("FILE")) {
        options.picture_file = values.at("FILE");
    }
    View& view = options.view;
    view.focus = values.contains("--at") ? read_pixel(values.at("--at")) : view.focus;
    view.is_supersampled = values.contains("--supersampled");
    view.is_swapped = values.contains("--swap");
    view.shows_depth = values.contains("--depth");
    view.compares = values.contains("--compare");
    view.shows_findings = values.contains("--info");
    options.is_whole_window = values.contains("--at") || view.compares || view.shows_findings;
    return options;
}

}  // namespace rasterlab::assignment2
