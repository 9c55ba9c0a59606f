#include "assignment1/viewer/stage/controls.hpp"

#include "common/math/camera.hpp"
#include "tests/support/matrices.hpp"

#include "common/viewer/window.hpp"

namespace rasterlab::assignment1 {
namespace {

using Eigen::Vector3f;

const ViewState kStart{.axis = {}, .eye = {0, 0, 5}};

ViewState after(std::string_view keys) {
    ViewState state = kStart;
    for (const char key : keys) {
        apply_input(state, {.key = key}, kStart);
    }
    return state;
}

TEST(Controls, AAndDTurnInEitherLetterCase) {
    EXPECT_EQ(after("aAad").angle_degrees, 20);
    EXPECT_EQ(after("Dd").angle_degrees, -20);
}

TEST(Controls, XYAndZChooseTheAxis) {
    EXPECT_FALSE(after("a").axis);
    EXPECT_EQ(after("xY").axis, Vector3f(0, 1, 0));
}

TEST(Controls, CameraModeGivesAAndDToTheCamera) {
    const ViewState state = after("cwwdde");
    EXPECT_EQ(state.angle_degrees, 0);
    EXPECT_TRUE(is_near(state.eye, Vector3f(0.5F, 0.25F, 4.5F)));
    EXPECT_EQ(after("cca").angle_degrees, 10);
}

TEST(Controls, EachSwitchFlipsItsOwnSetting) {
    const std::array switches = {&ViewState::orthographic, &ViewState::ghost, &ViewState::squash,
                                 &ViewState::hidden_lines, &ViewState::normals};
    const std::string keys = "ogvln";
    for (size_t pressed = 0; pressed < keys.size(); ++pressed) {
        const ViewState state = after(keys.substr(pressed, 1));
        for (size_t i = 0; i < switches.size(); ++i) {
            EXPECT_EQ(state.*switches[i], i == pressed) << keys[pressed] << " and " << keys[i];
        }
    }
}

TEST(Controls, ResetUndoesEverything) {
    const ViewState state = after("axgmcwr");
    EXPECT_EQ(state.angle_degrees, 0);
    EXPECT_EQ(state.eye, kStart.eye);
    EXPECT_FALSE(state.axis || state.ghost || state.camera_mode || state.mesh != 0);
}

TEST(Controls, DraggingOrbitsOrInCameraModeLooksAround) {
    ViewState state = kStart;
    apply_input(state, {Input::Kind::left_drag, 0, 225, 0}, kStart);
    EXPECT_TRUE(is_near(state.eye, Vector3f(-5, 0, 0)));
    state = after("c");
    apply_input(state, {Input::Kind::left_drag, 0, 900, 0}, kStart);
    EXPECT_EQ(state.eye, kStart.eye);
    EXPECT_TRUE(is_near(state.target, Vector3f(5, 0, 5)));
}

TEST(Controls, TheWheelZooms) {
    ViewState state = kStart;
    apply_input(state, {Input::Kind::wheel, 0, 0, 3}, kStart);
    EXPECT_EQ(state.fov_degrees, 39);
    apply_input(state, {Input::Kind::wheel, 0, 0, -20}, kStart);
    EXPECT_EQ(state.fov_degrees, 79);
}

TEST(Controls, ThePlanesMoveAndNeverMeet) {
    ViewState state = kStart;
    for (int i = 0; i < 50; ++i) {
        apply_input(state, {.key = i % 2 == 0 ? '2' : '3'}, kStart);
    }
    EXPECT_TRUE(state.has_chosen_planes);
    EXPECT_GT(state.z_near, kStart.z_near);
    EXPECT_LT(state.z_far, kStart.z_far);
    EXPECT_LT(state.z_near, state.z_far);
}

TEST(Controls, WithoutTheBonusThereIsNoAxisToChoose) {
    ViewState state = kStart;
    state.has_bonus = false;
    apply_input(state, {.key = 'x'}, kStart);
    EXPECT_FALSE(state.axis);
}

TEST(Controls, NoInputLeavesTheCameraDegenerate) {
    Random random;
    ViewState state = kStart;
    for (int i = 0; i < 3000; ++i) {
        const Input input{static_cast<Input::Kind>(random.below(4)), "wasdqec"[random.below(7)],
                          random.between(-900, 900), random.between(-900, 900)};
        apply_input(state, input, kStart);
        ASSERT_TRUE(look_at(state.eye, state.target).allFinite()) << "after input " << i;
    }
}

TEST(Wheel, TurnsTheSameWayInGtkAsElsewhere) {
    const auto built_with = [](const std::string& toolkit) {
        return "  C++ flags: -I/opt/GTK\n  GUI:          " + toolkit + "\n    GTK+:  NO\n";
    };
    EXPECT_EQ(wheel_notch(120, built_with("WIN32UI")), 1);
    EXPECT_EQ(wheel_notch(-120, built_with("QT5")), -1);
    EXPECT_EQ(wheel_notch(-1, built_with("GTK3")), 1);
    EXPECT_EQ(wheel_notch(1, built_with("GTK2")), -1);
    EXPECT_EQ(wheel_notch(0, built_with("GTK3")), 0);
}

}  // namespace
}  // namespace rasterlab::assignment1
