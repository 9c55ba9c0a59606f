#include "assignment3/viewer/view.hpp"

#include <algorithm>
#include <cmath>

namespace rasterlab::assignment3 {
namespace {

void move_by(Pose& pose, float turn_degrees, float tip_degrees) {
    pose.turn_degrees = std::remainder(pose.turn_degrees + turn_degrees, 360.0F);
    pose.tip_degrees = std::clamp(pose.tip_degrees + tip_degrees, -80.0F, 80.0F);
}

template <typename Choice>
Choice next_of(Choice choice, size_t count) {
    return static_cast<Choice>((static_cast<size_t>(choice) + 1) % count);
}

}  // namespace

void apply_input(View& view, const Input& input) {
    constexpr float kStep = 10;
    const int key = typed_key(input);
    const int shaders = view.has_bonus ? 6 : 5;
    if (key == 'a' || key == 'd') {
        move_by(view.pose, key == 'a' ? -kStep : kStep, 0);
    } else if (key == 'w' || key == 's') {
        move_by(view.pose, 0, key == 'w' ? -kStep : kStep);
    } else if (key >= '1' && key < '1' + shaders) {
        view.shader = key - '1';
    } else if (key == 't') {
        view.term = next_of(view.term, kTermFlags.size());
    } else if (key == 'm') {
        view.pose.model = next_of(view.pose.model, kModelNames.size());
    } else if (input.kind == Input::Kind::left_drag) {
        move_by(view.pose, input.dx / 2, input.dy / 2);
    } else if (input.kind == Input::Kind::click && std::min(input.dx, input.dy) >= 0 &&
               std::max(input.dx, input.dy) < kPictureSide) {
        view.focus = {static_cast<int>(input.dx), kPictureSide - 1 - static_cast<int>(input.dy)};
    }
}

}  // namespace rasterlab::assignment3
