#include "common/grader/source/trimming.hpp"

#include <gtest/gtest.h>

namespace rasterlab {
namespace {

/// What is left out when `f` is wanted.
std::string left_out_of(const std::string& code) {
    const Source source = scan_source("main.cpp", code);
    std::string spelled;
    Trimming trimming = trim({&source}, {"f"});
    for (const TokenRange range : trimming.left_out[&source]) {
        spelled += spell(source.code, range);
    }
    return spelled;
}

TEST(Trimming, LeavesOutWholeFunctionsThatNothingNames) {
    EXPECT_EQ(left_out_of("int g() {} int f() { g(); } void main() { f(); }"),
              "void main ( ) { f ( ) ; }");
    EXPECT_EQ(left_out_of("void g(W* w); void g(W* w) {}"), "void g ( W * w ) { }");
    EXPECT_EQ(left_out_of("class A { public: int g() const {} };"), "int g ( ) const { }");
}

TEST(Trimming, KeepsWhateverAGlobalAMacroOrAnOperatorMayCall) {
    for (const char* user :
         {"int k = 2 * g();", "#define G g\n", "int operator+(A, A) { return g(); }",
          "struct A { A() : k(g()) {} };", "auto l = [] { return g(); };"}) {
        EXPECT_EQ(left_out_of(std::string("int g() {}\n") + user), "") << user;
    }
}

TEST(Trimming, TakesNothingThatOnlyRunsIntoAFunction) {
    for (const char* code : {"float k = 1\nvoid g() {}", "REGISTER(x) void g() {}",
                             "#define OPEN namespace {\nOPEN void g() {}", "void g() { {",
                             "void g() try {} catch (...) {}"}) {
        EXPECT_EQ(left_out_of(code), "") << code;
    }
}

}  // namespace
}  // namespace rasterlab
