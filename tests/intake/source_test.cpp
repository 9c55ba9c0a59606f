#include "common/intake/source.hpp"

#include <gtest/gtest.h>

#include <random>

#include "common/intake/assignment_number.hpp"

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
          "// \xd5\x5c\nint f() {}"}) {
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

TEST(Outline, AnyJumbleGivesStatementsInOrderAndWithinTheFile) {
    const std::vector<std::string> pieces = {
        "{",          "}",  "(",  ")",  ";",    "f",         " int ",    "\"",      "'",
        "/*",         "*/", "//", "\n", "\\",   "#if 0",     "#endif",   "#",       "R\"(",
        "namespace ", "::", "=",  "<",  "\xd5", "#include ", "operator", "template"};
    std::mt19937 random(7);
    for (int i = 0; i < 3000; ++i) {
        std::string code;
        for (size_t count = random() % 25; count > 0; --count) {
            code += pieces[random() % pieces.size()];
        }
        const Source source = scan_source("main.cpp", code);
        size_t reached = 0;
        for (const Statement& statement : source.statements) {
            ASSERT_LE(reached, statement.tokens.begin) << code;
            reached = statement.tokens.end;
        }
        ASSERT_LE(reached, source.code.tokens.size()) << code;
    }
}

TEST(AssignmentNumber, IsReadFromTheNamesThatStudentsUse) {
    for (const char* folder :
         {"Assignment1", "assignment_01", "HW1", "pa1", "Homework 1", "作业1/代码框架", "作业一",
          "第1次作业", "GAMES101/01_transform", "Lecture_01/code", "作业１", "games101-1"}) {
        EXPECT_EQ(assignment_of_path(std::string(folder) + "/main.cpp"), 1) << folder;
    }
    EXPECT_EQ(assignment_of_path("Assignment10/main.cpp"), 10);
    EXPECT_EQ(assignment_of_path("hw1/Assignment2/main.cpp"), 2);
    EXPECT_FALSE(assignment_of_path("GAMES101/src/main.cpp"));
}

}  // namespace
}  // namespace rasterlab
