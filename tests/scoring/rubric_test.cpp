#include "common/grader/scoring/rubric.hpp"
#include "assignment1/autograde/definition.hpp"
#include "common/grader/scoring/lateness.hpp"
#include "common/judging/matrices/calls.hpp"
#include "tests/support/files.hpp"

namespace rasterlab {
namespace {

using Ids = std::vector<std::string>;

Rubric rubric_of(const std::string& text) {
    const Scratch folder;
    return load_rubric(assignment1::definition(), write_files(folder, {{"rubric.yaml", text}}));
}

/// The score of a submission that has only a model matrix and the picture at 0 degrees.
std::optional<double> score(const std::string& rubric, const Ids& causes, bool is_late = false) {
    const Evidence evidence{.notes = {{"angle_axis", {}}},
                            .checks = {{"model", causes}, {"picture_at_0", causes, true}}};
    return score_evidence(assignment1::definition(), rubric_of(rubric), "", evidence, {is_late})
        .score;
}

bool is_past_deadline(const Rubric& rubric, const std::optional<Moment>& submitted) {
    return lateness_of(rubric, {submitted}).is_late;
}

TEST(Rubric, AFileChangesOnlyWhatItSets) {
    const Rubric rubric =
        rubric_of("\xEF\xBB\xBFPoints:\r\n  Model: 7.5\r\n\r\nlate_penalty_percent: 10%\r\n");
    EXPECT_EQ(rubric.points.at("model"), 7.5);
    EXPECT_EQ(rubric.points.at("picture_at_0"), 10);
    EXPECT_EQ(rubric.late_penalty_percent, 10);
    EXPECT_EQ(rubric.seed, matrices::kDefaultSeed) << "the self-check must make the same calls";
}

TEST(Rubric, AMistakeIsReportedWithItsLine) {
    for (const char* line : {"sead: 4",
                             "seed: 1.5",
                             "slip_share: 0,5",
                             "slip_share: 2",
                             "points: {modle: 1}",
                             "points: {model: -1}",
                             "points: 3",
                             "waive: [model.upside_down]",
                             "deadline: 01/02/2026",
                             "format: 3",
                             "hints: all",
                             "late_penalty_percent: 1",
                             "seed: ]",
                             "bonus: 0.5",
                             "depth: []",
                             "depth: [direct3d]",
                             "y_down: maybe",
                             "late: 10",
                             "late: {percent_per_day: 10}",
                             "late: {max_days: 1.5}",
                             "late: {per_day: 1}",
                             "by_hand: [essay]",
                             "by_hand: {Model: 1}",
                             "by_hand: {comment: 1}",
                             "by_hand: {essay:5}",
                             "by_hand: {essay: 2,5}",
                             "by_hand: {a_b: 1, A-B: 2}"}) {
        EXPECT_SAYS(complaint_of([&] {
                        rubric_of("late_penalty_percent: 5\n\n" + std::string(line) + "\n");
                    }),
                    "rubric.yaml, line 3: ")
            << line;
    }
}

TEST(Rubric, AFractionForAPercentageAndATakenNameAreNamedAsTheCause) {
    EXPECT_SAYS(complaint_of([] { rubric_of("late: {percent_per_day: 0.1}"); }), "0.1% or 10%");
    EXPECT_EQ(
        rubric_of("late: {percent_per_day: 0.5%}").late.value_or(LatePolicy()).percent_per_day,
        0.5);
    EXPECT_SAYS(complaint_of([] { rubric_of("by_hand: {report: 5}"); }), "heads a column");
}

TEST(Rubric, IndentingWithTabsIsNamedAsTheCause) {
    EXPECT_SAYS(complaint_of([] { rubric_of("format: 1\npoints:\n\tmodel: 7\n"); }), "tabs");
}

TEST(Rubric, TheDeadlineCountsTimeZonesAndADateAloneLastsAllDay) {
    const Rubric beijing = rubric_of("deadline: 2026-03-01 23:59 +08:00");
    EXPECT_FALSE(is_past_deadline(beijing, parse_moment("2026-03-01T15:58:00.5Z")));
    EXPECT_TRUE(is_past_deadline(beijing, parse_moment("2026-03-01T08:01:00-08:00")));
    const Rubric all_day = rubric_of("deadline: 2026/3/1");
    EXPECT_FALSE(is_past_deadline(all_day, parse_moment("2026-03-01-23-59-59")));
    EXPECT_TRUE(is_past_deadline(all_day, parse_moment("2026-03-02-00-00-01")));
}

TEST(Score, ARecognisablePictureKeepsTheRubricsShare) {
    EXPECT_EQ(score("", {}), 15);
    EXPECT_EQ(score("", {"model.clockwise"}), 5);
    EXPECT_EQ(score("slip_share: 0.2", {"model.clockwise"}), 2);
    EXPECT_EQ(score("", {"model.clockwise", "projection.wrong_scale"}), 5);
}

TEST(Score, AWaivedFindingCostsNothingAnywhere) {
    EXPECT_EQ(score("waive: [model.clockwise]", {"model.clockwise"}), 15);
}

TEST(Score, PenaltiesComeOffAndStopAtZero) {
    EXPECT_EQ(score("late_penalty_percent: 20", {}, true), 12);
    EXPECT_EQ(score("late_penalty_percent: 20", {}, false), 15);
    EXPECT_EQ(score("note_penalties: {angle_axis: 2}", {}), 13);
    EXPECT_EQ(score("note_penalties: {angle_axis: 99}", {}), 0);
}

TEST(Score, TheGradersOwnFailureIsNoScoreAtAll) {
    EXPECT_FALSE(
        score_evidence(assignment1::definition(), rubric_of(""), "", {Status::grader_error}).score);
}

}  // namespace
}  // namespace rasterlab
