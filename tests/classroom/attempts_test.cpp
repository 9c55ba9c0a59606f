#include "common/grader/classroom/downloads/attempts.hpp"

#include <gtest/gtest.h>

namespace rasterlab {
namespace {

std::string newest_of(const std::vector<std::string>& entries) {
    std::string text;
    for (const Attempts& attempts : find_attempts(entries)) {
        text += attempts.newest + " as " + attempts.plain_entry + " of " +
                std::to_string(attempts.earlier.size() + 1) + (attempts.is_guess ? "?" : "");
    }
    return text;
}

TEST(Attempts, AnEndingThatSaysLaterMakesOneOfTheSameStudent) {
    EXPECT_EQ(newest_of({"张三.zip", "张三(1).zip", "张三（10）.rar", "张三丰.zip"}),
              "张三（10）.rar as 张三.rar of 3");
    EXPECT_EQ(newest_of({"张三_作业1/", "张三_修改版/"}), "张三_修改版/ as 张三/ of 2");
    EXPECT_EQ(newest_of({"ann_v2 (1).zip", "ann_v2.zip", "ann.zip"}),
              "ann_v2 (1).zip as ann.zip of 3");
}

TEST(Attempts, EndingsOfDifferentKindsLeaveAGuess) {
    EXPECT_EQ(newest_of({"张三(1).zip", "张三_修改版.zip"}), "张三_修改版.zip as 张三.zip of 2?");
}

TEST(Attempts, NumbersThatTellPeopleApartAreNone) {
    EXPECT_EQ(newest_of({"homework.zip", "homework (1).zip", "Group (1).zip", "Group (2).zip",
                         "Li Wu (4)/", "Li Wu (5)/", "张三(20260001).zip"}),
              "");
}

TEST(Attempts, AWriteUpDoesNotReplaceTheCode) {
    EXPECT_EQ(newest_of({"ann.zip", "ann(1).pdf"}), "ann(1).pdf as ann.pdf of 1");
}

}  // namespace
}  // namespace rasterlab
