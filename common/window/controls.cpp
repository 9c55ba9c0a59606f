#include "common/window/controls.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>

#include "common/math/camera.hpp"
#include "common/render/canvas.hpp"

namespace rasterlab {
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
    } else if (key >= '1' && key <= '4') {
        move_plane(state, key);
    } else if (key == '-' || key == '=' || key == '+') {
        zoom(state, key == '-' ? -1 : 1);
    } else if (key == ',' || key == '.') {
        state.width = std::clamp(state.width + (key == ',' ? -kWidthStep : kWidthStep),
                                 2 * kWidthStep, kMaxCanvasSide);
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
        zoom(state, input.dy);
    } else if (input.kind == Input::Kind::resize) {
        state.width = std::clamp(static_cast<int>(input.dx), 1, kMaxCanvasSide);
        state.height = std::clamp(static_cast<int>(input.dy), 1, kMaxCanvasSide);
    } else if (input.kind == Input::Kind::left_drag && state.camera_mode) {
        look(state, input.dx, input.dy);
    } else if (input.kind != Input::Kind::click) {
        orbit(state, input.dx, input.dy);
    }
    return Request::none;
}

std::vector<Text> describe_controls() {
    return {
        {"A, D\tturn by +10 or -10 degrees", "A, D\t旋转 +10 度、-10 度"},
        {"X, Y, Z\tturn about that axis", "X, Y, Z\t改为绕该轴旋转"},
        {"C\tcamera mode: W, A, S, D move, Q and E go down and up",
         "C\t相机模式：W、A、S、D 移动，Q、E 下降和上升"},
        {"Drag\torbit; in camera mode the left button looks around",
         "拖动\t环绕观察；相机模式下，左键用来转动视线"},
        {"Wheel\tchange the field of view, as - and + do", "滚轮\t改变视角大小，也可以按 - 和 +"},
        {", .\tnarrower or wider, which changes the aspect; so does resizing",
         ", .\t把窗口变窄、变宽，从而改变宽高比；也可以拖动窗口的边缘"},
        {"1, 2\tnear plane closer or farther", "1, 2\t把近平面移近、移远"},
        {"3, 4\tfar plane closer or farther", "3, 4\t把远平面移近、移远"},
        {"O\tno perspective, which bypasses your projection", "O\t正交视图，不使用你的投影矩阵"},
        {"G\tghost of the correct picture", "G\t用绿色画出正确的图像"},
        {"V\tsquash view; Space plays it again", "V\t从侧面和上方看投影变换；按空格重播"},
        {"M\tnext mesh", "M\t换下一个模型"},
        {"L, N\thidden lines, normals", "L, N\t消隐、法线"},
        {"I\tmatrices and findings", "I\t矩阵及其中的问题"},
        {"P\tsave a screenshot", "P\t保存截图"},
        {"R\treset", "R\t复位"},
        {"H, Esc\tH shows this help, and Esc quits", "H, Esc\tH 显示本帮助，Esc 退出"}};
}

}  // namespace rasterlab
