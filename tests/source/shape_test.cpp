#include "common/grader/source/functions.hpp"

#include <gtest/gtest.h>

namespace rasterlab {
namespace {

std::string shape(const std::string& code) {
    const Source source = scan_source("a.cpp", code);
    return shape_of({&source}, {"shade"});
}

TEST(Shape, OnlyCommentsSpacingNamesAndUnusedCodeAreLeftOut) {
    const std::string due = shape(
        "float half(float a) { return a / 2; } float shade(float x, float y) { Vec v(x, y); return "
        "sin(half(v.x())); }");
    EXPECT_EQ(shape("int main() {}\nfloat h(float q){return q/2;}\n// Mine\nfloat shade(float "
                    "b,float c){Vec w(b,c);return sin(h(w.x()));}"),
              due);
    for (const char* other : {"float half(float a) { return a / 3; } float shade(float x, float y) "
                              "{ Vec v(x, y); return sin(half(v.x())); }",
                              "float half(float a) { return a / 2; } float shade(float x, float y) "
                              "{ Vec v(y, x); return sin(half(v.x())); }",
                              "float half(float a) { return a / 2; } float shade(float x, float y) "
                              "{ Vec v(x, y); return cos(half(v.x())); }",
                              "float half(float a) { return a / 2; } float shade(float x, float y) "
                              "{ Vec v(x, y); return sin(half(v.y())); }"}) {
        EXPECT_NE(shape(other), due) << other;
    }
}

}  // namespace
}  // namespace rasterlab
