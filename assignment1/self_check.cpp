// The self-check: the grader's own judge and score, on transforms.cpp. Each item is a GoogleTest
// test, and any --gtest_ flag brings back GoogleTest's own report.
#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>

#include "assignment1/check/child_calls.hpp"
#include "assignment1/check/verdict.hpp"
#include "assignment1/linked_calls.hpp"

namespace rasterlab::assignment1 {
namespace {

struct ItemTest : testing::Test {
    explicit ItemTest(const ItemScore& scored) : score(scored) {}

    void TestBody() override {
        if (score.item.is_bonus && score.points < score.max_points) {
            GTEST_SKIP() << "the bonus is optional";
        }
        EXPECT_EQ(score.points, score.max_points) << testing::PrintToString(score.causes);
    }

    const ItemScore& score;
};

int check(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (!arguments.empty() && arguments[0] == kCallFlag) {
        answer_parent(call_linked, {arguments.begin() + 1, arguments.end()});
    }
    const fs::path programs = RASTERLAB_PROGRAMS;
    const Caller call = [&](Function function, const std::vector<Arguments>& calls) {
        return call_in_child(programs, function, calls);
    };
    const Assessment assessment =
        assess(call, due_pictures(), kDefaultSeed, clip_space_of(course_weights().conventions));
    const Result result = result_for(assessment);

    testing::InitGoogleTest(&argc, argv);
    for (const ItemScore& score : result.items) {
        testing::RegisterTest(score.item.is_bonus ? "Bonus" : "Required", score.item.id.c_str(),
                              nullptr, nullptr, __FILE__, __LINE__,
                              [&score]() -> ItemTest* { return new ItemTest(score); });
    }
    if (std::none_of(arguments.begin(), arguments.end(),
                     [](const std::string& one) { return one.starts_with("--gtest_"); })) {
        testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
        delete listeners.Release(listeners.default_result_printer());
        announce(result, assessment, programs.parent_path() / "report.html", language_of_locale());
    }
    const int status = RUN_ALL_TESTS();
    // A wrong answer may still be handed in.
    return arguments == std::vector<std::string>{"--always-succeed"} ? 0 : status;
}

}  // namespace
}  // namespace rasterlab::assignment1

int main(int argc, char** argv) {
    try {
        return rasterlab::assignment1::check(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << "\n";
        return 3;
    }
}
