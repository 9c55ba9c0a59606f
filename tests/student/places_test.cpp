#include <gtest/gtest.h>

#include "common/judging/plain_words.hpp"
#include "common/student/answer_file.hpp"
#include "common/student/building.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

const Project kProject{u8"", u8"/作业 1/a.cpp", u8"", u8"", u8"", "", "", "", nullptr};
const std::string kText = "int f(int x) {\n\t/* 角 */ return y;\n}\n";

std::string first_error(const std::string& log) {
    const CompilerMessage error = read_build_log(log, false, kText, kProject).first_error;
    return error.file + ":" + std::to_string(error.line.number) + ":" +
           std::to_string(error.line.column) + " " + error.words;
}

TEST(BuildLog, EachCompilersErrorIsPutAtTheStudentsLineAndCharacter) {
    EXPECT_EQ(
        first_error("/作业 1/a.cpp: In function 'int f(int)':\n"
                    "/作业 1/a.cpp:2:19: error: ‘y’ {aka ‘z’} is unknown\nmake: *** Error 1\n"),
        "a.cpp:2:17 'y' is unknown");
    EXPECT_EQ(
        first_error("/作业 1/a.cpp:2:2:   required from here\n/Eigen/A.h:9:3: error: SIZES\n"),
        "a.cpp:2:2 SIZES");
    EXPECT_EQ(first_error("/作业 1/a.cpp:1:1: warning: w\n/Eigen/A.h:9:3: error: SIZES\n"
                          "/作业 1/a.cpp:2:2: note: requested here\n"),
              "a.cpp:2:2 SIZES");
    EXPECT_EQ(first_error("C:\\x\\a.cpp(2,2): error C2065: 'y': undeclared\r\n"),
              "a.cpp:2:2 'y': undeclared");
    EXPECT_EQ(
        first_error(
            "ld: calls.o: undefined reference to `f(float)'\ncollect2: error: ld returned 1\n"),
        "a.cpp:1:5 undefined reference to `f(float)'");
    EXPECT_EQ(first_error("ld: undefined reference to `g()'\n"),
              "a.cpp:1:1 undefined reference to `g()'");
}

TEST(BuildLog, AFailureElsewhereIsShownWholeAndBlamedOnNoLine) {
    const Evidence evidence =
        read_build_log("/x/data.cpp:2:1: error: no\n", false, kText, kProject);
    EXPECT_TRUE(evidence.first_error.file.empty());
    EXPECT_TRUE(contains(evidence.log, "data.cpp"));
}

Finding placed(const std::string& text) {
    Evidence evidence;
    evidence.findings = {{"f.nothing", {}, {}, {}, std::string("a guess"), "f", "", true}};
    add_places(evidence, {{"f", {}, {}, {}}}, "a.cpp", text);
    return evidence.findings[0];
}

TEST(AnswerFile, AFunctionIsToDoUntilItUsesAParameter) {
    const Finding stub =
        placed("// f(x) {\nint f(int x);\n  int f(int x, T& y) { /* x */ return \"y\"; }\nint x;");
    EXPECT_TRUE(stub.is_to_do && stub.place.line == 3 && stub.place.column == 7);
    EXPECT_NE(stub.hint.en, "a guess");
    for (const char* text : {"int f(int x, T& y) { if (1) {} return y; }", "DEFINE(f)"}) {
        EXPECT_FALSE(placed(text).is_to_do) << text;
    }
    for (size_t size = 0; size < kText.size(); ++size) {
        EXPECT_LE(placed(kText.substr(0, size)).place.line, 1) << "cut after " << size;
    }
}

TEST(PlainWords, ClangsLongConditionDoesNotHideEigensMessage) {
    EXPECT_EQ(without_asides("failed due to requirement '" + std::string(300, 'x') + "': SIZES"),
              "failed: SIZES");
}

TEST(PlainWords, AnAssertionThatIsNotEigensIsOnlyQuoted) {
    EXPECT_EQ(crash_by_assertion("zNear > 0").what.en, "it aborted (SIGABRT): \"zNear > 0\"");
    EXPECT_TRUE(crash_by_assertion("row < rows").hint.empty());
}

}  // namespace
}  // namespace rasterlab
