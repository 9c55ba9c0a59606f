#include "assignment2/viewer/controls.hpp"

#include <gtest/gtest.h>

#include <random>

namespace rasterlab::assignment2 {
namespace {

TEST(Magnifier, StaysInThePictureAndInBothHalvesWhateverIsDone) {
    std::mt19937 dice(2);
    View view;
    for (int i = 0; i < 5000; ++i) {
        const auto amount = [&] { return static_cast<float>(dice() % 1600) - 400; };
        apply_input(view, {static_cast<Input::Kind>(dice() % 6), "wasdc+-"[dice() % 7], amount(),
                           amount()});
        ASSERT_TRUE(view.focus.y >= 0 && view.focus.y < kSceneSide && view.reach > 0);
        const int column = view.focus.x - first_column(view);
        ASSERT_TRUE(column >= 0 && column < kSceneSide / 2) << view.focus.x;
    }
}

TEST(Magnifier, AClickInEitherHalfMeansTheSamePixel) {
    View left{.compares = true};
    View right = left;
    apply_input(left, {Input::Kind::click, 0, 100, 0});
    apply_input(right, {Input::Kind::click, 0, 450, 0});
    EXPECT_EQ(left.focus.x, right.focus.x);
    EXPECT_EQ(left.focus.y, kSceneSide - 1);
}

}  // namespace
}  // namespace rasterlab::assignment2
