#include "common/score/lateness.hpp"

#include <gtest/gtest.h>

#include <random>

#include "tests/support/results.hpp"

namespace rasterlab {
namespace {

Rubric with_policy() {
    Rubric rubric = small_rubric();
    rubric.deadline = parse_moment("2026-03-01 12:00 +08:00");
    rubric.late = {10, 30, 3};
    rubric.by_hand = {{"essay", 8}};
    return rubric;
}

Result scored(const Timing& timing, const HandMarks& marks = {{{"essay", 8}}}) {
    return score_evidence(small_assignment(), with_policy(), "", failing({}),
                          lateness_of(with_policy(), timing), marks);
}

TEST(Lateness, EachDayBegunCountsFromTheDeadlineOnceTheGraceIsOver) {
    const std::map<std::string, double> scores = {
        {"2026-03-01 12:30", 20},  {"2026-03-01 12:30:01", 18}, {"2026-03-02 12:00", 18},
        {"2026-03-02 04:01Z", 16}, {"2026-03-04 12:00", 14},    {"2026-03-04 12:01", 0}};
    for (const auto& [time, score] : scores) {
        EXPECT_EQ(scored({parse_moment(time)}).score, score) << time;
    }
}

TEST(Lateness, AnExtensionIsInTheDeadlinesZoneAndOutweighsThePlatformsMark) {
    EXPECT_EQ(scored({parse_moment("2026-03-05 15:00Z"), parse_moment("2026-03-05"), true}).score,
              20);
    EXPECT_EQ(scored({parse_moment("2026-03-05 17:00Z"), parse_moment("2026-03-05"), true}).score,
              18);
}

TEST(Lateness, AnExtensionNeverMakesWorkLaterThanThePlatformSays) {
    Rubric rubric = with_policy();
    rubric.deadline.reset();
    Timing timing{parse_moment("2026-03-02 09:00"), parse_moment("2025-03-05")};
    EXPECT_FALSE(lateness_of(rubric, timing).is_late);
    timing.is_marked_late = true;
    timing.marked_late_by = std::chrono::hours(9);
    EXPECT_EQ(lateness_of(rubric, timing).days, 1);
}

TEST(Lateness, AMarkWithNoTimeIsADoubtAndCostsNothing) {
    const Result result = scored({.is_marked_late = true});
    EXPECT_TRUE(result.lateness.is_in_doubt);
    EXPECT_EQ(result.score, 20);
}

TEST(Lateness, LaterNeverEarnsMoreAndAnAdjustmentIsNeverScaled) {
    std::mt19937 dice(7);
    Moment time = with_policy().deadline.value_or(Moment());
    for (double before = 20; before > 0;) {
        time.clock_reading += std::chrono::minutes(dice() % 200);
        const double score = scored({time}).score.value_or(-1);
        ASSERT_LE(score, before);
        ASSERT_EQ(scored({time}, {{{"essay", 8}}, 1.5}).score, score + 1.5);
        before = score;
    }
}

TEST(HandMarks, AnUnmarkedItemCountsInTheMaximumAndWaitsForAPerson) {
    const Result result = scored({}, {});
    EXPECT_EQ(result.max_score, 18);
    EXPECT_TRUE(needs_person(result));
    EXPECT_FALSE(has_lost_required_points(result));
    EXPECT_FALSE(needs_person(scored({}, {{{"essay", 0}}})));
}

TEST(Moment, AMonthsNameIsAsGoodAsTheYearFirst) {
    for (const char* text :
         {"Monday, 2 March 2026, 9:15 PM", "Mar 2, 2026 at 9:15pm", "Montag, 2. März 2026, 21:15",
          "2026年03月2日 星期一 21:15", "02-Mar-2026 21:15", "2026/3/2 9:15:00 PM"}) {
        EXPECT_EQ(parse_moment(text).value_or(Moment()).in_utc(),
                  parse_moment("2026-03-02 21:15").value_or(Moment()).in_utc())
            << text;
    }
    for (const char* text :
         {"2/3/2026", "2 Mar 26", "30 February 2026", "2026-03-02 13:00 pm", "-"}) {
        EXPECT_FALSE(parse_moment(text)) << text;
    }
}

}  // namespace
}  // namespace rasterlab
