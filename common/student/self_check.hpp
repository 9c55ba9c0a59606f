#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>

#include "common/student/child_calls.hpp"
#include "common/student/verdict.hpp"

/// The self-check: the grader's own judge and score, on the student's file. Each item is a
/// GoogleTest test, and any --gtest_ flag brings back GoogleTest's own report.
namespace rasterlab {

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

/// The whole of its `main`.
inline int run_self_check(int argc, char** argv, const Project& project, const LinkedCall& call,
                          CheckResult (*judge)(const Project&, Language)) try {
    answer_any_parent(argc, argv, call);
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const CheckResult verdict = judge(project, language_of_locale());

    testing::InitGoogleTest(&argc, argv);
    for (const ItemScore& score : verdict.result.items) {
        testing::RegisterTest(score.item.is_bonus ? "Bonus" : "Required", score.item.id.c_str(),
                              nullptr, nullptr, __FILE__, __LINE__,
                              [&score]() -> ItemTest* { return new ItemTest(score); });
    }
    if (std::none_of(arguments.begin(), arguments.end(),
                     [](const std::string& one) { return one.starts_with("--gtest_"); })) {
        testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
        delete listeners.Release(listeners.default_result_printer());
        announce(project, verdict, language_of_locale());
    }
    const int status = RUN_ALL_TESTS();
    // A wrong answer may still be handed in.
    return arguments == std::vector<std::string>{"--always-succeed"} ? 0 : status;
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << "\n";
    return 3;
}

}  // namespace rasterlab
