#include "assignment2/viewer/controls.hpp"

#include <algorithm>
#include <map>

namespace rasterlab::assignment2 {
namespace {

constexpr int kHalf = kSceneSide / 2;

void focus_on(View& view, int x, int y) {
    view.focus = {std::clamp(x, 0, kSceneSide - 1), std::clamp(y, 0, kSceneSide - 1)};
}

void zoom(View& view, int steps) {
    view.reach = std::clamp(view.reach - steps, 1, 12);
}

void press(View& view, int key) {
    static const std::map<int, bool View::*> kSwitches = {{'m', &View::is_supersampled},
                                                          {'c', &View::compares},
                                                          {'o', &View::is_swapped},
                                                          {'z', &View::shows_depth}};
    static const std::map<int, Pixel> kSteps = {
        {'w', {0, 1}}, {'s', {0, -1}}, {'a', {-1, 0}}, {'d', {1, 0}}};
    if (kSwitches.contains(key) && (view.has_bonus || (key != 'm' && key != 'c'))) {
        bool& setting = view.*kSwitches.at(key);
        setting = !setting;
    } else if (kSteps.contains(key)) {
        focus_on(view, view.focus.x + kSteps.at(key).x, view.focus.y + kSteps.at(key).y);
    } else if (key == '-' || key == '=' || key == '+') {
        zoom(view, key == '-' ? -1 : 1);
    }
}

}  // namespace

int first_column(const View& view) {
    // In steps, so that the picture does not slide under every click.
    constexpr int kStep = kHalf / 2;
    return std::clamp((view.focus.x - kStep / 2) / kStep * kStep, 0, kHalf);
}

void apply_input(View& view, const Input& input) {
    const int x = static_cast<int>(input.dx);
    const int y = static_cast<int>(input.dy);
    if (input.kind == Input::Kind::key) {
        press(view, typed_key(input));
    } else if (input.kind == Input::Kind::wheel) {
        zoom(view, y);
    } else if (input.kind == Input::Kind::click && x >= 0 && x < kSceneSide) {
        focus_on(view, view.compares ? first_column(view) + x % kHalf : x, kSceneSide - 1 - y);
    } else if (input.kind == Input::Kind::left_drag) {
        focus_on(view, view.focus.x + x, view.focus.y - y);
    }
}

}  // namespace rasterlab::assignment2
