#include "assignment3/viewer/view.hpp"

#include <gtest/gtest.h>

namespace rasterlab::assignment3 {
namespace {

View after(const std::string& keys, View view = {}) {
    for (const char key : keys) {
        apply_input(view, {Input::Kind::key, key});
    }
    return view;
}

TEST(ShadingView, KeysTurnTheModelAndGoRoundTheTermsAndModels) {
    EXPECT_EQ(after("DDa").pose.turn_degrees, 10);
    EXPECT_EQ(after(std::string(20, 's')).pose.tip_degrees, 80);
    EXPECT_EQ(after("ttt").term, Term::specular);
    EXPECT_EQ(after("tttt").term, Term::whole);
    EXPECT_EQ(after("mmm").pose, View().pose);
}

TEST(ShadingView, ACourseWithoutTheBonusHasNoSixthShader) {
    EXPECT_EQ(after("6").shader, 5U);
    EXPECT_EQ(after("46", {.has_bonus = false}).shader, 3U);
}

TEST(ShadingView, AClickCountsFromTheBottomAndIsIgnoredOffThePicture) {
    View view;
    apply_input(view, {Input::Kind::click, 0, 10, 0});
    apply_input(view, {Input::Kind::click, 0, 700, 5});
    EXPECT_EQ(view.focus, (std::array{10, 699}));
}

}  // namespace
}  // namespace rasterlab::assignment3
