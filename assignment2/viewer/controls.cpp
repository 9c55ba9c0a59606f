#include "assignment2/viewer/controls.hpp"

#include <algorithm>
#include <cctype>
#include <map>

namespace rasterlab::assignment2 {
namespace {

constexpr int kHalf = kSceneSide / 2;

void look_at(View& view, int x, int y) {
    view.focus = {std::clamp(x, 0, kSceneSide - 1), std::clamp(y, 0, kSceneSide - 1)};
}

void zoom(View& view, int steps) {
    view.reach = std::clamp(view.reach - steps, 1, 12);
}

Wish press(View& view, int key) {
    static const std::map<int, bool View::*> kSwitches = {
        {'m', &View::is_supersampled}, {'c', &View::compares},       {'o', &View::is_swapped},
        {'z', &View::shows_depth},     {'i', &View::shows_findings}, {'h', &View::shows_help}};
    static const std::map<int, Pixel> kSteps = {
        {'w', {0, 1}}, {'s', {0, -1}}, {'a', {-1, 0}}, {'d', {1, 0}}};
    if (kSwitches.contains(key)) {
        bool& setting = view.*kSwitches.at(key);
        setting = !setting;
    } else if (kSteps.contains(key)) {
        look_at(view, view.focus.x + kSteps.at(key).x, view.focus.y + kSteps.at(key).y);
    } else if (key == '-' || key == '=' || key == '+') {
        zoom(view, key == '-' ? -1 : 1);
    }
    return key == kEscapeKey ? Wish::quit : key == 'p' ? Wish::screenshot : Wish::none;
}

}  // namespace

int first_column(const View& view) {
    // In steps, so that the picture does not slide under every click.
    constexpr int kStep = kHalf / 2;
    return std::clamp((view.focus.x - kStep / 2) / kStep * kStep, 0, kHalf);
}

Wish apply_input(View& view, const Input& input) {
    const int x = static_cast<int>(input.dx);
    const int y = static_cast<int>(input.dy);
    if (input.kind == Input::Kind::key) {
        return press(view, input.key < 128 ? std::tolower(input.key) : 0);
    }
    if (input.kind == Input::Kind::wheel) {
        zoom(view, y);
    } else if (input.kind == Input::Kind::click && x < kSceneSide) {
        look_at(view, view.compares ? first_column(view) + x % kHalf : x, kSceneSide - 1 - y);
    } else if (input.kind == Input::Kind::left_drag) {
        look_at(view, view.focus.x + x, view.focus.y - y);
    }
    return Wish::none;
}

std::vector<Text> describe_keys() {
    return {{"Click\tput the magnifier there; W, A, S and D move it by a pixel",
             "单击\t把放大镜移到那里；按 W、A、S、D 每次移动一个像素"},
            {"Wheel\tmagnify more or less, as + and - do", "滚轮\t改变放大倍数，也可以按 + 和 -"},
            {"M\tsupersampled or plain", "M\t开关超采样"},
            {"C\tplain and supersampled, side by side", "C\t并排比较：不超采样与超采样"},
            {"Z\tthe depth buffer", "Z\t显示深度缓冲"},
            {"O\tswap the order of drawing, which should change nothing",
             "O\t交换绘制顺序，图像本不应有任何变化"},
            {"I\twhat is wrong", "I\t发现的问题"},
            {"P\tsave a screenshot", "P\t保存截图"},
            {"H, Esc\tH shows this help, and Esc quits", "H, Esc\tH 显示本帮助，Esc 退出"}};
}

}  // namespace rasterlab::assignment2
