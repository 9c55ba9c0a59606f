#include "assignment1/grader/negative_planes.hpp"

#include <gtest/gtest.h>

namespace rasterlab::assignment1 {
namespace {

bool passes_negative(const std::string& before, const std::string& planes) {
    const Source source =
        scan_source("main.cpp", before + " get_projection_matrix(45, 1, " + planes + "); }");
    return passes_negative_planes({&source});
}

TEST(NegativePlanes, AreSeenInLiteralsVariablesMacrosAndWrappers) {
    EXPECT_TRUE(passes_negative("int main() {", "-0.1f, -50"));
    EXPECT_TRUE(passes_negative("int main() { float n = -0.1, f{-50};", "n, f"));
    EXPECT_TRUE(passes_negative("int main() { float n = 0.1, f = 50;", "-n, -1 * f"));
    EXPECT_TRUE(passes_negative("#define N -0.1\nconst float kF = -50; int main() {", "N, kF"));
    EXPECT_TRUE(
        passes_negative("int main() { draw(-1, -9); } void draw(float n, float f) {", "n, f"));
}

TEST(NegativePlanes, AreNotImagined) {
    EXPECT_FALSE(passes_negative("int main() {", "0.1, 50"));
    EXPECT_FALSE(passes_negative("int main() {", "1e-1, 60 - 10"));
    EXPECT_FALSE(passes_negative("int main() { float n = -0.1, f = -50;", "-n, -f"));
    EXPECT_FALSE(
        passes_negative("int main() { // get_projection_matrix(45, 1, -1, -9);\n", "1, 9"));
    EXPECT_FALSE(passes_negative("int main() { float n = f, f = n;", "n, f"));
}

}  // namespace
}  // namespace rasterlab::assignment1
