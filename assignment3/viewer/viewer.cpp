#include "assignment3/viewer/viewer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/support/strings.hpp"

namespace rasterlab::assignment3 {
namespace {

/// The place of the flag's value among the names, or `usual` if the flag is not given.
size_t choice_of(const FlagValues& values, const std::string& flag,
                 std::span<const char* const> names, size_t usual) {
    if (!values.contains(flag)) {
        return usual;
    }
    const auto found = std::ranges::find(names, lower_case(values.at(flag)));
    if (found == names.end()) {
        throw UsageError(flag + " needs one of " + join({names.begin(), names.end()}, ", ") +
                         ", not \"" + values.at(flag) + "\"");
    }
    return found - names.begin();
}

/// A ring around the pixel in focus.
void mark_focus(cv::Mat& picture, const std::array<int, 2>& focus) {
    for (int step = 0; step < 128; ++step) {
        const int radius = 6 + step % 2;
        const cv::Point at(focus[0] + static_cast<int>(std::lround(radius * std::cos(step * 0.05))),
                           kPictureSide - 1 - focus[1] +
                               static_cast<int>(std::lround(radius * std::sin(step * 0.05))));
        if (at.inside({0, 0, picture.cols, picture.rows})) {
            picture.at<cv::Vec3b>(at) = {60, 60, 255};
        }
    }
}

}  // namespace

Viewer& viewer() {
    static ShadingViewer only;
    return only;
}

Manual ShadingViewer::manual() const {
    // clang-format off
    return {{"Shows a model as the shaders light it, in a window or in a picture.", "在窗口或图像中展示着色器画出的模型。"},
            {{"FILE", "", {"Write a picture there, with no window", "不开窗口，把图像写入这个文件"}},
             {"--shader", "NAME", {"normal, phong, texture, bump or displacement; bilinear if there is a bonus", "normal、phong、texture、bump 或 displacement；有提高题时还可以是 bilinear"}},
             {"--term", "NAME", {"Show only the ambient, diffuse or specular term", "只显示一个光照项：ambient、diffuse 或 specular"}},
             {"--model", "NAME", {"torus, ball or floor", "模型：torus、ball 或 floor"}},
             {"--turn", "DEGREES", {"Turn the model", "把模型旋转这个角度"}},
             {"--at", "X,Y", {"List what this pixel's shader received, counted from the bottom left", "列出这个像素的着色器输入和输出，坐标从左下角算起"}}},
            {{{"A, D, W, S", "A、D、W、S"}, {"Turn and tip the model; so does a drag", "旋转、倾斜模型，也可以用鼠标拖动"}},
             {{"1 to 5", "1 到 5"}, {"Normals, Blinn-Phong, texture, bump, displacement", "法线、Blinn-Phong、纹理、凹凸贴图、位移贴图"}},
             {{"6", "6"}, {"A tiny texture, sampled bilinearly", "对一张很小的纹理做双线性采样"}, true},
             {{"T", "T"}, {"Ambient, diffuse or specular alone, then all", "依次只显示环境光、漫反射、高光，再回到全部"}},
             {{"M", "M"}, {"The next model", "切换模型"}},
             {{"Click", "单击"}, {"What that pixel's shader received and returned", "查看该像素的着色器输入和输出"}}},
            {"torus.png --shader texture", "shine.png --term specular", "pixel.png --at 350,260"},
            "a file's name, such as torus.png,"};
    // clang-format on
}

Output ShadingViewer::read(const FlagValues& values, const Weights& weights) {
    view_.has_bonus = weights.has_bonus;
    view_.shader = choice_of(
        values, "--shader", std::span(kShaderNames).first(weights.has_bonus ? 6 : 5), view_.shader);
    view_.term = static_cast<Term>(choice_of(values, "--term", kTermFlags, 0));
    view_.pose.model = static_cast<Model>(choice_of(values, "--model", kModelNames, 0));
    if (values.contains("--turn")) {
        const std::optional<double> degrees = parse_number(values.at("--turn"));
        if (!degrees) {
            throw UsageError("--turn needs a number of degrees, not \"" + values.at("--turn") +
                             "\"");
        }
        view_.pose.turn_degrees = static_cast<float>(std::remainder(*degrees, 360));
    }
    if (values.contains("--at")) {
        view_.focus = read_pixel("--at", values.at("--at"), kPictureSide);
    }
    Output output{.is_whole_window = values.contains("--at") || values.contains("--info")};
    if (values.contains("FILE")) {
        output.file = values.at("FILE");
    }
    is_bare_ = output.file && !output.is_whole_window;
    return output;
}

void ShadingViewer::show(Work work) {
    studio_.emplace(std::move(work));
    roughed_out_.reset();
}

void ShadingViewer::apply(const Input& input) {
    if (input.kind == Input::Kind::resize) {
        size_ = {static_cast<int>(input.dx), static_cast<int>(input.dy)};
    } else {
        apply_input(view_, in_picture(input, kPictureSide, size_));
    }
}

Painted ShadingViewer::paint(Language language, bool is_still) {
    const bool is_rough = !is_still && std::exchange(roughed_out_, view_.pose) != view_.pose;
    Painted painted = studio_->paint(view_,
                                     kPictureSide / (is_still   ? 1
                                                     : is_rough ? 5
                                                                : 2),
                                     language);
    painted.is_moving = is_rough;
    if (!is_bare_) {
        painted.picture = fitted_into(painted.picture, {kPictureSide, kPictureSide});
        if (view_.focus) {
            mark_focus(painted.picture, *view_.focus);
        }
        painted.picture = fitted_into(painted.picture, size_);
    }
    return painted;
}

}  // namespace rasterlab::assignment3
