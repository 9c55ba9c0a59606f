// What is read off the text of a program in the course's layout.
#include <gtest/gtest.h>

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

}  // namespace
}  // namespace rasterlab::assignment2
