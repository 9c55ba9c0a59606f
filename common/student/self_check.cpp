#include "common/student/self_check.hpp"
#include <gtest/gtest.h>
#include <iostream>
#include "common/student/guide.hpp"
#include "common/student/verdict.hpp"
#include "common/support/system.hpp"

namespace rasterlab {
namespace {

struct ItemTest : testing::Test {
    explicit ItemTest(const ItemScore& scored) : score(scored) {}

    void TestBody() override {
        if (score.item.is_bonus && score.points < score.max_points) {
            GTEST_SKIP() << "the bonus is optional";
        }
        EXPECT_EQ(score.points, score.max_points) << testing::PrintToString(score.lost_to);
    }

    const ItemScore& score;
};

}  // namespace

int run_self_check(int argc, char** argv, const Project& project, LinkedCall call) try {
    prepare_process();
    // GoogleTest takes its own flags out of the list, and answers --help.
    const int given = argc;
    testing::InitGoogleTest(&argc, argv);
    std::vector<Flag> flags = child_flags();
    flags.push_back({"--help", "", {}, "-h"});
    const FlagValues values = read_flags(flags, {argv + 1, argv + argc});
    if (values.contains("--call")) {
        answer_parent(values, call);
    }

    const CheckResult verdict = judge_answer(project);
    for (const ItemScore& score : verdict.result.items) {
        testing::RegisterTest(score.item.is_bonus ? "Bonus" : "Required", score.item.id.c_str(),
                              nullptr, nullptr, __FILE__, __LINE__,
                              [&score]() -> ItemTest* { return new ItemTest(score); });
    }
    if (argc == given) {
        testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
        delete listeners.Release(listeners.default_result_printer());
        announce(project, verdict, language_of_locale());
    }
    return RUN_ALL_TESTS();
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << "\n";
    return 3;
}

}  // namespace rasterlab
