#include "common/grader/scoring/lateness.hpp"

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

Result scored(const Timing& timing, const StaffAdditions& marks = {{{"essay", 8}}}) {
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
    const std::optional<Moment> extension = parse_moment("2026-03-05");
    EXPECT_EQ(scored({parse_moment("2026-03-05 15:00Z"), extension, LateMark::late}).score, 20);
    EXPECT_EQ(scored({parse_moment("2026-03-05 17:00Z"), extension, LateMark::on_time}).score, 18);
}

TEST(Lateness, AnExtensionNeverMakesWorkLaterThanThePlatformSays) {
    Rubric rubric = with_policy();
    rubric.deadline.reset();
    Timing timing{parse_moment("2026-03-02 09:00"), parse_moment("2025-03-05"), LateMark::on_time};
    EXPECT_EQ(lateness_of(rubric, timing), Lateness());
    timing.mark = LateMark::late;
    timing.marked_late_by = std::chrono::hours(9);
    EXPECT_EQ(lateness_of(rubric, timing), (Lateness{true, 1}));
}

TEST(Lateness, TheLatestOfAStudentsDeadlinesCounts) {
    Timing timing{.submitted = parse_moment("2026-03-04 09:00"),
                  .platforms_deadline = parse_moment("2026-03-03 12:00")};
    EXPECT_EQ(scored(timing).score, 18);
    timing.extension = parse_moment("2026-03-02 12:00");
    EXPECT_EQ(scored(timing).score, 18);
    timing.extension = parse_moment("2026-03-04 12:00");
    EXPECT_EQ(scored(timing).score, 20);
}

TEST(Lateness, WhatIsNotKnownIsADoubtAndCostsNothingYet) {
    using namespace std::chrono_literals;
    const std::optional<Moment> early = parse_moment("2026-03-01 11:00");
    const std::optional<Moment> late = parse_moment("2026-03-09 11:00");
    const std::vector<std::pair<Timing, LateDoubt>> cases = {
        {{}, LateDoubt::no_time},
        {{.mark = LateMark::late}, LateDoubt::no_time},
        {{early, {}, LateMark::late}, LateDoubt::disagreement},
        {{late, {}, LateMark::on_time}, LateDoubt::disagreement},
        {{late, {}, LateMark::late, 2h}, LateDoubt::disagreement},
        {{.submitted = early, .doubt_of_export = LateDoubt::old_export}, LateDoubt::old_export}};
    for (const auto& [timing, doubt] : cases) {
        const Result result = scored(timing);
        EXPECT_EQ(result.lateness.doubt, doubt);
        EXPECT_EQ(result.score, 20);
        EXPECT_TRUE(needs_person(result));
        EXPECT_EQ(lateness_of(small_rubric(), timing).doubt, LateDoubt::none) << "with no policy";
    }
    Rubric rubric = with_policy();
    rubric.deadline.reset();
    EXPECT_EQ(lateness_of(rubric, {late}).doubt, LateDoubt::no_deadline);
}

TEST(Lateness, APlatformsMarkIsSharperThanTheMinuteThatItShows) {
    using namespace std::chrono_literals;
    const std::optional<Moment> time = parse_moment("2026-03-02 12:00");
    EXPECT_EQ(lateness_of(with_policy(), {time, {}, LateMark::late, 24h + 20s}),
              (Lateness{true, 2}));
    EXPECT_EQ(lateness_of(with_policy(), {time, {}, LateMark::unmarked}), (Lateness{true, 1}));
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

TEST(StaffAdditions, AnUnmarkedItemCountsInTheMaximumAndWaitsForAPerson) {
    const Timing on_time{.mark = LateMark::on_time};
    const Result result = scored(on_time, {});
    EXPECT_EQ(result.max_score, 18);
    EXPECT_TRUE(needs_person(result));
    EXPECT_FALSE(has_lost_required_points(result));
    EXPECT_FALSE(needs_person(scored(on_time, {{{"essay", 0}}})));
}

}  // namespace
}  // namespace rasterlab
