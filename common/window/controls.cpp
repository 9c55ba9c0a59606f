#include "common/window/controls.hpp"

#include <cctype>
#include <cmath>
#include <map>

#include "common/math/camera.hpp"

namespace rasterlab {
namespace {

constexpr float kTurnDegrees = 10;
constexpr float kStepLength = 0.25F;
constexpr float kOrbitDegreesPerPixel = 0.4F;
constexpr float kLookDegreesPerPixel = 0.1F;
constexpr float kZoomDegreesPerNotch = 2;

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

Request press(ViewState& state, int key, const ViewState& initial) {
    static const std::map<int, Eigen::Vector3f> kSteps = {{'w', {0, 0, 1}},  {'s', {0, 0, -1}},
                                                          {'a', {-1, 0, 0}}, {'d', {1, 0, 0}},
                                                          {'q', {0, -1, 0}}, {'e', {0, 1, 0}}};
    static const std::map<int, bool ViewState::*> kSwitches = {
        {'c', &ViewState::camera_mode}, {'o', &ViewState::orthographic}, {'g', &ViewState::ghost},
        {'v', &ViewState::squash},      {'l', &ViewState::hidden_lines}, {'n', &ViewState::normals},
        {'h', &ViewState::help},        {'i', &ViewState::info}};

    if (state.camera_mode && kSteps.contains(key)) {
        adopt(state, moved(fly_camera(state), kStepLength * kSteps.at(key)));
    } else if (kSwitches.contains(key)) {
        bool& setting = state.*kSwitches.at(key);
        setting = !setting;
    } else if (key == 'a' || key == 'd') {
        const float turn = key == 'a' ? kTurnDegrees : -kTurnDegrees;
        state.angle_degrees = std::fmod(state.angle_degrees + turn, 360.0F);
    } else if (key >= 'x' && key <= 'z') {
        state.axis = Eigen::Vector3f::Unit(key - 'x');
    } else if (key == 'm') {
        ++state.mesh;
    } else if (key == 'r') {
        state = initial;
    }
    switch (key) {
        case kEscapeKey:
            return Request::quit;
        case 'p':
            return Request::screenshot;
        case 'v':
        case ' ':
            return Request::replay;
        default:
            return Request::none;
    }
}

}  // namespace

Request apply_input(ViewState& state, const Input& input, const ViewState& initial) {
    if (input.kind == Input::Kind::key) {
        return press(state, input.key < 128 ? std::tolower(input.key) : 0, initial);
    }
    if (input.kind == Input::Kind::wheel) {
        state.fov_degrees = zoomed(state.fov_degrees, input.dy * kZoomDegreesPerNotch);
    } else if (input.kind == Input::Kind::left_drag && state.camera_mode) {
        look(state, input.dx, input.dy);
    } else {
        orbit(state, input.dx, input.dy);
    }
    return Request::none;
}

std::vector<std::string> describe_controls() {
    return {"A, D\tturn by +10 or -10 degrees",
            "X, Y, Z\tturn about that axis",
            "C\tcamera mode: W, A, S, D move, Q and E go down and up",
            "Drag\torbit; in camera mode the left button looks around",
            "Wheel\tzoom",
            "O\tperspective or orthographic",
            "G\tghost of the correct picture",
            "V\tsquash view; Space plays it again",
            "M\tnext mesh",
            "L, N\thidden lines, normals",
            "I\tmatrices and findings",
            "P\tsave a screenshot",
            "R\treset",
            "H, Esc\tthis help, quit"};
}

}  // namespace rasterlab
