#include "common/viewer/panel.hpp"

#include <gtest/gtest.h>

#include <random>

#include "common/viewer/screen.hpp"

// Fontconfig keeps offsets in place of pointers, so LeakSanitizer takes its memory for lost.
extern "C" const char* __lsan_default_suppressions() {  // NOLINT
    return "leak:libfontconfig";
}

namespace rasterlab {
namespace {

/// The sum of how far each pixel is from the panel's own colour.
double ink_in(const cv::Mat& page) {
    return page.empty() ? 0
                        : cv::norm(page, cv::Mat(page.size(), page.type(), to_bgr(theme::kPanel)),
                                   cv::NORM_L1);
}

TEST(Panel, ItsPagesFitTheWindowAndHoldAllThatWasWritten) {
    std::mt19937 dice(25);
    for (int round = 0; round < 20; ++round) {
        Panel panel;
        for (int i = 0; i < 12; ++i) {
            panel.add_gap();
            panel.add_heading(std::string(dice() % 50, 'W'), std::string("aside"));
            panel.add_labelled(std::string("hint"), std::string(dice() % 200, 'm'), 60);
            panel.add_table({{1e30F, -0.5F}, {NAN, 0}});
        }
        const int height = 200 + static_cast<int>(dice() % 500);
        double ink = 0;
        for (const cv::Mat& page : panel.pages(height)) {
            ASSERT_LE(page.rows, height);
            ink += ink_in(page);
        }
        ASSERT_EQ(ink, ink_in(panel.pages(panel.height()).at(0))) << "at a height of " << height;
    }
}

TEST(Panel, AWordTooLongForItGoesOnFurtherLines) {
    Panel one;
    Panel hundred;
    one.add_text(std::string("m"));
    hundred.add_text(std::string(100, 'm'));
    EXPECT_NEAR(ink_in(hundred.pages(1000)[0]) / ink_in(one.pages(1000)[0]), 100, 1);
}

TEST(Screen, KeysAndClicksChooseTheTab) {
    Screen screen{Language::en, {}, {700, 700}};
    EXPECT_TRUE(apply_to_panel(screen, {.key = 'I'}) && screen.tab == Tab::findings);
    EXPECT_TRUE(apply_to_panel(screen, {.key = 'i'}) && screen.tab == Tab::view);
    EXPECT_TRUE(apply_to_panel(screen, {Input::Kind::click, 0, 1050, 20}) &&
                screen.tab == Tab::keys);
    EXPECT_FALSE(apply_to_panel(screen, {Input::Kind::click, 0, 699, 20}));
    EXPECT_FALSE(apply_to_panel(screen, {.key = 'a'}));
    EXPECT_EQ(picture_size_in(paint_screen(screen).size()), cv::Size(700, 700));
}

}  // namespace
}  // namespace rasterlab
