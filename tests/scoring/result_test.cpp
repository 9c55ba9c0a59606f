#include <gtest/gtest.h>

#include <random>

#include "tests/support/results.hpp"

namespace rasterlab {
namespace {

Evidence with_note(Evidence evidence, Doubt doubt) {
    evidence.notes.push_back({"guess", {}, doubt});
    return evidence;
}

TEST(Result, TheBonusAddsToTheScoreAndCannotHideARequiredFailure) {
    EXPECT_EQ(score_text(result_of(failing({}))).en, "10 / 10, plus 2 of 2 bonus points");
    EXPECT_FALSE(has_lost_required_points(result_of(failing({"gloss"}))));
    Rubric generous = small_rubric();
    generous.points["gloss"] = 9;
    const Result result = result_of(failing({"shadow"}), generous);
    EXPECT_EQ(result.score, 15);
    EXPECT_TRUE(has_lost_required_points(result));
}

TEST(Result, AnItemsChecksWeighTheSameAndAnUncheckedItemEarnsNothing) {
    const Result result =
        result_of({.checks = {{"shadow", {}}, {"shadow", {"a"}}, {"shadow", {"b"}}}});
    EXPECT_EQ(result.items[0].points, 0);
    EXPECT_EQ(result.items[1].points, 1.33);
    EXPECT_EQ(result.items[1].lost_to, (std::set<std::string>{"a", "b"}));
}

TEST(Result, ADoubtGoesToAPersonUntilAnOverrideSettlesIt) {
    EXPECT_FALSE(needs_person(result_of(with_note(failing({"light"}), Doubt::never))));
    EXPECT_FALSE(needs_person(result_of(with_note(failing({"gloss"}), Doubt::if_points_lost))));
    EXPECT_TRUE(needs_person(result_of(with_note(failing({"light"}), Doubt::if_points_lost))));
    for (const Evidence& evidence :
         {with_note(failing({}), Doubt::always), Evidence{Status::ambiguous},
          Evidence{Status::rejected}, Evidence{Status::grader_error}}) {
        Result result = result_of(evidence);
        EXPECT_TRUE(needs_person(result)) << status_name(evidence.status);
        override_score(result, 7, "read by hand");
        EXPECT_FALSE(needs_person(result)) << status_name(evidence.status);
        EXPECT_EQ(result.score, 7);
    }
}

TEST(Result, TheItemsAndAdjustmentsAlwaysAddUpToAScoreThatIsNotNegative) {
    std::mt19937 random(2026);
    for (int turn = 0; turn < 200; ++turn) {
        Rubric rubric = small_rubric();
        std::set<std::string> failed;
        for (auto& [item, points] : rubric.points) {
            points = static_cast<double>(random() % 1000) / 77;
            failed.insert(random() % 2 == 0 ? item : "");
        }
        rubric.note_penalties["guess"] = static_cast<double>(random() % 20);
        rubric.late_penalty_percent = static_cast<double>(random() % 101);
        const Result result = score_evidence(small_assignment(), rubric, "",
                                             with_note(failing(failed), Doubt::never), {true});
        double sum = 0;
        for (const ItemScore& item : result.items) {
            sum += item.points;
        }
        for (const Adjustment& adjustment : result.adjustments) {
            sum += adjustment.points;
        }
        EXPECT_NEAR(result.score.value_or(-1), sum, 1e-9) << "turn " << turn;
        EXPECT_GE(result.score, 0) << "turn " << turn;
    }
}

}  // namespace
}  // namespace rasterlab
