#include <gtest/gtest.h>

#include <Eigen/Dense>
#include <random>

#include "common/support/strings.hpp"
#include "tests/support/programs.hpp"

namespace rasterlab::repair {
namespace {

using Numbers = std::vector<double>;

Numbers result_of(const std::string& body, const std::string& before = "") {
    return numbers_of(Parsed(before + "\nauto f(float a, float b) {" + body + "}").run());
}

TEST(Machine, DoesArithmeticAsCppDoes) {
    EXPECT_EQ(result_of("return a - b - 1 + 2 * -a / (b - 3);"), Numbers{-6});
    EXPECT_EQ(result_of("return 1 / 2 * a + 7 / 2 + 1.0f / 2 + (float)1 / 4;"), Numbers{3.75});
    EXPECT_EQ(result_of("int n = b / 2; a *= n; return a > b && n != 0 ? std::pow(a, 2) : 0;"),
              Numbers{36});
    EXPECT_EQ(
        result_of("for (int i = 0; i < 4; i++) { if (i == 1) b += a; else b -= 1; } return b;"),
        Numbers{5});
}

TEST(Machine, FollowsMacrosConstantsAliasesAndHelpers) {
    const std::string before =
        "#define TWICE(x) ((x) * 2)\nconstexpr double kTen = 10;\nusing Pair = Eigen::Vector2f;\n"
        "void add(float& to, float more = kTen) { to += more; }";
    EXPECT_EQ(result_of("add(a); add(b, 1); return Pair(TWICE(a), b);", before), (Numbers{26, 6}));
}

TEST(Machine, FillsAndMultipliesMatricesAsEigenDoes) {
    EXPECT_EQ(result_of("Matrix2f m; m << 1, a, 0, b; return m * m.transpose();"),
              (Numbers{10, 15, 15, 25}));
    EXPECT_EQ(
        result_of(
            "Matrix3f m = Matrix3f::Identity(); m.block<2, 1>(0, 2) = Vector2f(a, b); m(2, 0) = 7;"
            "return m;"),
        (Numbers{1, 0, 3, 0, 1, 5, 7, 0, 1}));
    EXPECT_EQ(result_of("Matrix2f m{{0, 2}, {4, 0}}; return m.inverse();"),
              (Numbers{0, 0.25, 0.5, 0}));
    EXPECT_EQ(result_of("Vector3f v(0, a, 0); v.normalize(); return v.cross(Vector3f::UnitX());"),
              (Numbers{0, 0, -1}));
}

TEST(Machine, TurnsAsAngleAxisDoesWhateverTheAxisLength) {
    const Numbers ours = result_of(
        "Affine3f t = Affine3f::Identity(); t.rotate(AngleAxisf(a, Vector3f(1, b, -2))); return "
        "t.matrix();");
    const Eigen::Matrix4d theirs =
        Eigen::Affine3d(Eigen::AngleAxisd(3, Eigen::Vector3d(1, 5, -2))).matrix();
    ASSERT_EQ(ours.size(), 16);
    EXPECT_TRUE(Eigen::Matrix4d(ours.data()).transpose().isApprox(theirs, 1e-6));
}

TEST(Machine, SkipsPrintingAndStopsAtWhatCannotRun) {
    EXPECT_EQ(result_of("std::cout << a << std::endl; printf(\"%f\", b); return a;"), Numbers{3});
    EXPECT_EQ(Parsed("float f(float a) { a += 1; }").run().ending, Ending::no_return);
    for (const char* body : {"Matrix2f m; m << 1, 2, 3; return m;", "Matrix2f m; return m(2, 0);",
                             "while (a > 0) {} return a;", "return f(a, b) + f(a, b);"}) {
        EXPECT_EQ(result_of(body), Numbers()) << body;
    }
}

TEST(Parser, DeepNestingIsNotUnderstoodAndDoesNotOverflowTheStack) {
    const size_t depth = 20'000;
    Parsed parsed("float f(float a) { return " + std::string(depth, '(') + "a" +
                  std::string(depth, ')') + "; }");
    EXPECT_NE(numbers_of(parsed.run()), Numbers{3});
    EXPECT_LE(parsed.program.nodes.size(), kMaxNodes);
}

TEST(Parser, AnyJumbleOfItsOwnWordsEndsWithinTheLimits) {
    const std::vector<std::string> words = split(
        "a b m v f 0 1 4 2.5 ( ) ( ) { } [ ] , , ; ; ; . :: < > << = += + - * / ? : ++ float auto "
        "Matrix4f Vector3f "
        "MatrixXf Identity UnitZ block row head x transpose cross normalize tan return if for",
        ' ');
    std::mt19937 random(13);
    int returned = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string body;
        for (size_t length = random() % 12; length > 0; --length) {
            body += words[random() % words.size()] + " ";
        }
        Parsed parsed("auto f(float a, float b) { Matrix4f m; Vector3f v; " + body +
                      "; return m; }");
        returned += parsed.routine && parsed.run().ending == Ending::returned ? 1 : 0;
    }
    EXPECT_GT(returned, 1000);
}

}  // namespace
}  // namespace rasterlab::repair
