#include "assignment1/autograde/program.hpp"

#include <gtest/gtest.h>

namespace rasterlab::assignment1 {
namespace {

Planes planes_in(const std::string& code) {
    const Source source = scan_source(
        "main.cpp", "M get_projection_matrix(float a, float b, float n, float f);\n" + code);
    return literal_planes({&source});
}

TEST(LiteralPlanes, AreReadFromPlainNumbers) {
    EXPECT_EQ(planes_in("M p = get_projection_matrix(45, 1, 1e-1, 50);"), Planes::positive);
    EXPECT_EQ(planes_in("M p = get_projection_matrix(45, 1, -0.1f, -50);"), Planes::negative);
    EXPECT_EQ(planes_in("// get_projection_matrix(45, 1, -1, -9);"), Planes::positive);
}

TEST(LiteralPlanes, AnythingElseIsLeftForMainToShow) {
    for (const char* code :
         {"M p = get_projection_matrix(45, 1, n, f);",
          "M p = get_projection_matrix(45, 1, 4.9 - 5, -50);",
          "M p = get_projection_matrix(45, 1, float(n), 50);", "auto call = get_projection_matrix;",
          "#define P get_projection_matrix(45, 1, 1, 9)"}) {
        EXPECT_EQ(planes_in(code), Planes::unknown) << code;
    }
}

}  // namespace
}  // namespace rasterlab::assignment1
