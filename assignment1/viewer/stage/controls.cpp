#include "assignment1/viewer/stage/controls.hpp"

#include <algorithm>
#include <cmath>

#include "common/math/camera.hpp"
#include "common/math/transform.hpp"
#include "common/render/canvas.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr float kTurnDegrees = 10;
constexpr float kStepLength = 0.25F;
constexpr float kOrbitDegreesPerPixel = 0.4F;
constexpr float kLookDegreesPerPixel = 0.1F;
constexpr float kZoomDegreesPerNotch = 2;
constexpr float kPlaneFactor = 1.25F;
constexpr int kWidthStep = 100;

FlyCamera fly_camera(const ViewState& state) {
    return {state.eye, heading_of(state.target - state.eye)};
}

/// The target stays as far ahead as it was, ready for the next orbit.
void adopt(ViewState& state, const FlyCamera& camera) {
    state.target = camera.eye + (state.target - state.eye).norm() * forward(camera.heading);
    state.eye = camera.eye;
}

void look(ViewState& state, float dx, float dy) {
    FlyCamera camera = fly_camera(state);
    camera.heading = turned(camera.heading, dx * kLookDegreesPerPixel, -dy * kLookDegreesPerPixel);
    adopt(state, camera);
}

void orbit(ViewState& state, float dx, float dy) {
    const Eigen::Vector3f gaze = state.target - state.eye;
    const Heading heading =
        turned(heading_of(gaze), dx * kOrbitDegreesPerPixel, -dy * kOrbitDegreesPerPixel);
    state.eye = eye_of({state.target, gaze.norm(), heading});
}

void zoom(ViewState& state, float notches) {
    state.fov_degrees =
        std::clamp(state.fov_degrees - notches * kZoomDegreesPerNotch, 1.0F, 170.0F);
}

/// Keys 1 and 2 move the near plane, and 3 and 4 the far one. They never meet.
void move_plane(ViewState& state, int key) {
    const float factor = key == '1' || key == '3' ? 1 / kPlaneFactor : kPlaneFactor;
    const float z_near = state.z_near * (key <= '2' ? factor : 1);
    const float z_far = state.z_far * (key <= '2' ? 1 : factor);
    if (z_near > 1e-3F && z_near * 1.01F < z_far && z_far < 1e5F) {
        state.z_near = z_near;
        state.z_far = z_far;
        state.has_chosen_planes = true;
    }
}

void press(ViewState& state, int key, const ViewState& initial) {
    const auto toward = [&](int plus, int minus) {
        return key == plus ? kStepLength : (key == minus ? -kStepLength : 0);
    };
    const Eigen::Vector3f step(toward('d', 'a'), toward('e', 'q'), toward('w', 's'));
    const std::pair<int, bool*> switches[] = {
        {'c', &state.camera_mode}, {'o', &state.orthographic}, {'g', &state.ghost},
        {'v', &state.squash},      {'l', &state.hidden_lines}, {'n', &state.normals}};
    for (const auto& [letter, setting] : switches) {
        *setting = *setting != (key == letter);
    }
    if (state.camera_mode && !step.isZero(0)) {
        adopt(state, moved(fly_camera(state), step));
    } else if (key == 'a' || key == 'd') {
        const float turn = key == 'a' ? kTurnDegrees : -kTurnDegrees;
        state.angle_degrees = std::fmod(state.angle_degrees + turn, 360.0F);
    } else if (key >= 'x' && key <= 'z' && state.has_bonus) {
        state.axis = unit_vector(key - 'x');
    } else if (key >= '1' && key <= '4') {
        move_plane(state, key);
    } else if (key == '-' || key == '=' || key == '+') {
        zoom(state, key == '-' ? -1 : 1);
    } else if (key == ',' || key == '.' || key == '<' || key == '>') {
        const bool narrows = key == ',' || key == '<';
        state.width = std::clamp(state.width + (narrows ? -kWidthStep : kWidthStep), 2 * kWidthStep,
                                 kMaxCanvasSide);
    } else if (key == 'm') {
        ++state.mesh;
    } else if (key == 'r') {
        state = initial;
    }
}

}  // namespace

void apply_input(ViewState& state, const Input& input, const ViewState& initial) {
    if (input.kind == Input::Kind::key) {
        press(state, typed_key(input), initial);
    } else if (input.kind == Input::Kind::wheel) {
        zoom(state, input.dy);
    } else if (input.kind == Input::Kind::resize) {
        state.width = std::clamp(static_cast<int>(input.dx), 1, kMaxCanvasSide);
        state.height = std::clamp(static_cast<int>(input.dy), 1, kMaxCanvasSide);
    } else if (input.kind == Input::Kind::left_drag && state.camera_mode) {
        look(state, input.dx, input.dy);
    } else if (input.kind != Input::Kind::click) {
        orbit(state, input.dx, input.dy);
    }
}

}  // namespace rasterlab::assignment1
