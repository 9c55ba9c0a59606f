#include "common/grader/source/source.hpp"

#include <gtest/gtest.h>

#include <random>

#include "common/grader/intake/assignment_number.hpp"

namespace rasterlab {
namespace {

size_t definitions_in(const std::string& code) {
    return definitions_of(scan_source("main.cpp", code), "f").size();
}

TEST(Outline, FindsADefinitionHoweverItIsDressed) {
    for (const char* code :
         {"int f() { return 1; }", "static inline auto f(int a = g(1)) noexcept -> int\n{ }",
          "namespace a { namespace { int f() {} } }", "\xEF\xBB\xBFint f()\r\n{\r\n}\r\n",
          "// old\rint f() {}\r", "char c = '{'; int n = 1'000; int f() { puts(\"}\"); }",
          "auto s = R\"x(\" { )x\"; int f() {}", "#if 0\n{\n#else\nint f() {}\n#endif",
          // In GBK, this character's second byte is a backslash.
          "// \xd5\x5c\nint f() {}", "auto s = \"按\\\"A\\\"键\"; int f() {}",
          "int MVP::f() const {}"}) {
        EXPECT_EQ(definitions_in(code), 1) << code;
    }
}

TEST(Outline, WhatRunsIntoADefinitionDoesNotHideIt) {
    for (const char* code : {"float pi = 3.14f\nint f() {}", "int g()\nint f() {}",
                             "struct S {}\nint f() {}", "REGISTER(g) int f() {}"}) {
        EXPECT_EQ(definitions_in(code), 1) << code;
    }
}

TEST(Outline, CommentsDeclarationsAndCallsCountForNothing) {
    for (const char* code :
         {"// int f() {}", "/* int f() {} */", "#if 0\nint f() {}\n#endif", "// a \\\nint f() {}",
          "int f();", "int g() { if (f()) {} }", "auto s = \"int f() {}\";"}) {
        EXPECT_EQ(definitions_in(code), 0) << code;
    }
}

TEST(Outline, AnyJumbleGivesDefinitionsInOrderAndWithinTheFile) {
    const std::vector<std::string> pieces = {
        "{",          "}",  "(",  ")",  ";",    "f",         " int ",    "\"",       "'",
        "/*",         "*/", "//", "\n", "\\",   "#if 0",     "#endif",   "#",        "R\"(",
        "namespace ", "::", "=",  "<",  "\xd5", "#include ", "operator", "template", "f(){"};
    std::mt19937 random(7);
    for (int i = 0; i < 3000; ++i) {
        std::string code;
        for (size_t count = random() % 25; count > 0; --count) {
            code += pieces[random() % pieces.size()];
        }
        const Source source = scan_source("main.cpp", code);
        size_t reached = 0;
        for (const Definition& definition : source.definitions) {
            ASSERT_LT(reached, definition.parameters) << code;
            reached = definition.end;
        }
        ASSERT_LE(reached, source.code.tokens.size()) << code;
    }
}

TEST(AssignmentNumber, IsReadFromTheNamesThatStudentsUse) {
    for (const char* folder : {"Assignment1", "assignment_01", "HW1", "pa1", "Homework 1",
                               "作业1/代码框架", "作业一", "第1次作业", "作业１"}) {
        EXPECT_EQ(number_in_path(std::string(folder) + "/main.cpp", Naming::assignment), 1)
            << folder;
    }
    for (const char* folder : {"Lecture_01/code", "games101-1", "ch1", "Course01"}) {
        EXPECT_EQ(number_in_path(std::string(folder) + "/main.cpp", Naming::part), 1) << folder;
    }
    EXPECT_EQ(number_in_path("GAMES101/01_transform/main.cpp", Naming::bare), 1);
    EXPECT_EQ(number_in_path("Assignment10/main.cpp", Naming::assignment), 10);
    EXPECT_FALSE(number_in_path("GAMES101/2026/v2/main.cpp", Naming::any));
}

}  // namespace
}  // namespace rasterlab
