// Each rubric item as a GoogleTest test, for a tool that reads GoogleTest's reports.
#include <gtest/gtest.h>

#include <iostream>

#include "common/programs/assignment.hpp"
#include "common/student/verdict.hpp"

namespace {

struct ItemTest : testing::Test {
    explicit ItemTest(const rasterlab::ItemScore& scored) : score(scored) {}

    void TestBody() override {
        if (score.item.is_bonus && score.points < score.max_points) {
            GTEST_SKIP() << "the bonus is optional";
        }
        EXPECT_EQ(score.points, score.max_points) << testing::PrintToString(score.lost_to);
    }

    const rasterlab::ItemScore& score;
};

}  // namespace

int main(int argc, char** argv) try {
    using namespace rasterlab;
    testing::InitGoogleTest(&argc, argv);
    const CheckResult verdict = judge_answer(ASSIGNMENT::project());
    for (const ItemScore& score : verdict.result->items) {
        testing::RegisterTest(score.item.is_bonus ? "Bonus" : "Required", score.item.id.c_str(),
                              nullptr, nullptr, __FILE__, __LINE__,
                              [&score]() -> ItemTest* { return new ItemTest(score); });
    }
    return RUN_ALL_TESTS();
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << "\n";
    return 3;
}
