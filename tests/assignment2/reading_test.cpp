// What is read off the text of a program in the course's layout.
#include <gtest/gtest.h>

#include "assignment2/causes/slips.hpp"
#include "common/grader/driver/driver.hpp"

namespace rasterlab::assignment2 {
namespace {

using namespace driver;
using Words = std::vector<std::string>;

Words rerouted(const std::string& text) {
    const Source source = scan_source("main.cpp", text);
    Words found;
    for (const Rerouted& one : reroutes_in({&source})) {
        found.push_back(one.through + " " + spell(source.code, one.expression));
    }
    return found;
}

std::string repaired(Slip (*find)(const Sources&), std::string text) {
    const Source source = scan_source("rasterizer.cpp", text);
    const Slip slip = find({&source});
    for (auto edit = slip.fix.rbegin(); edit != slip.fix.rend(); ++edit) {
        text.replace(edit->span.begin, edit->span.end - edit->span.begin, edit->text);
    }
    return text;
}

TEST(Reroutes, TakeValuesAndLeaveDeclarations) {
    EXPECT_EQ(rerouted("rst::rasterizer r(w, 2 * h, 4); r->SetView(m, 1);"),
              (Words{"side<0> w", "side<1> 2 * h", "matrix<1> m"}));
    EXPECT_EQ(rerouted("auto r = std::make_unique<rst::rasterizer>(700, 700);").size(), 2U);
    EXPECT_EQ(
        rerouted(
            "class rasterizer { int a, b; rasterizer(int w, int h); rasterizer(size_t, size_t);"
            "void set_view(const M& m); }; rasterizer::rasterizer(int, int) {} cv::Mat empty(1, 2, "
            "CV_8UC3);"),
        Words());
}

TEST(Reroutes, ASizeElsewhereIsNoticed) {
    for (const auto& [rest, is_noticed] :
         {std::pair("c / 255 * 360;", false), std::pair("y = 699 - y;", true),
          std::pair("\n#define W 700\n", true)}) {
        const Source source =
            scan_source("main.cpp", std::string("rasterizer r(700, 700);") + rest);
        EXPECT_EQ(may_assume_size({&source}, reroutes_in({&source})), is_noticed) << rest;
    }
}

TEST(FillSlips, OnlyTheLoopsAroundTheInsideTestAreLengthened) {
    EXPECT_EQ(repaired(loops_stop_short,
                       "for (i = 0; i < 3; i++) f(); for (x = a; x <= b; x++) for (y = c; y < d; "
                       "y++) { insideTriangle(x, y, v); }"),
              "for (i = 0; i < 3; i++) f(); for (x = a; x <= b; x++) for (y = c; y <= d; y++) { "
              "insideTriangle(x, y, v); }");
}

TEST(FillSlips, DepthIsNegatedOnEitherSideOfAnyComparison) {
    EXPECT_EQ(repaired(depth_sign, "if (z >= depth_buf[i]) continue; depth_buf[i] = z;"),
              "if (-z >= depth_buf[i]) continue; depth_buf[i] = -z;");
    EXPECT_EQ(repaired(depth_sign, "if (a && frame.depth(x, y) > -z) frame.depth(x, y) = -z;"),
              "if (a && frame.depth(x, y) > z) frame.depth(x, y) = z;");
}

}  // namespace
}  // namespace rasterlab::assignment2
