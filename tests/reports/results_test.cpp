#include "common/grader/reports/hosted_results.hpp"

#include <gtest/gtest.h>

#include "common/grader/reports/json.hpp"
#include "common/support/strings.hpp"
#include "tests/support/results.hpp"

namespace rasterlab {
namespace {

std::string autolab_line(const Evidence& evidence) {
    return split(trimmed(autolab_results(result_of(evidence), "Shading", Language::en)), '\n')
        .back();
}

TEST(Hosted, GradescopesBonusIsWorthPointsButAddsNothingToTheMaximum) {
    const Json json = Json::parse(gradescope_results(result_of(failing({"light"})), Language::en));
    EXPECT_EQ(json["score"], 6);
    EXPECT_EQ(json["tests"][0]["status"], "failed");
    EXPECT_EQ(json["tests"][2]["score"], 2);
    EXPECT_EQ(json["tests"][2]["max_score"], 0);
}

TEST(Hosted, AutolabGetsAZeroOnlyIfItIsSure) {
    EXPECT_EQ(autolab_line(failing({"shadow"})), R"({"scores":{"Shading":8}})");
    EXPECT_EQ(autolab_line({Status::compile_error}), R"({"scores":{"Shading":0}})");
    EXPECT_EQ(autolab_line({Status::ambiguous}), R"({"scores":{"Shading":null}})");
}

TEST(Hosted, AScoreInDoubtIsWithheldOrElseMarked) {
    Evidence evidence = failing({"shadow"});
    const auto gradescope = [&] { return gradescope_results(result_of(evidence), Language::zh); };
    EXPECT_FALSE(contains(gradescope(), "NEEDS REVIEW"));
    evidence.notes.push_back({"guess", {}, Doubt::always});
    EXPECT_EQ(autolab_line(evidence), R"({"scores":{"Shading":null}})");
    EXPECT_EQ(Json::parse(prairielearn_results(result_of(evidence), Language::en))["gradable"],
              false);
    const Json json = Json::parse(gradescope());
    EXPECT_EQ(json["tests"][0]["name"], "NEEDS REVIEW");
    EXPECT_TRUE(json["output"].get<std::string>().starts_with("NEEDS REVIEW"));
}

/// Of a perfect answer, which earns 12.
Result on_gradescope(const std::string& metadata, const char* deadline = "2026-03-01 12:00Z") {
    Rubric rubric = small_rubric();
    rubric.deadline = parse_moment(deadline);
    rubric.late = {25, 0, 3};
    const GradescopeHistory history = read_gradescope_history(metadata, rubric);
    Result result = score_evidence(small_assignment(), rubric, "", failing({}),
                                   lateness_of(rubric, history.timing));
    keep_earlier_score(result, history.best_earlier);
    return result;
}

TEST(Hosted, GradescopeGivesEachStudentTheirOwnDeadline) {
    const auto metadata = [](const std::string& everyones, const std::string& own) {
        return R"({"created_at": "2026-03-03T10:00:00.5+00:00", "assignment": {"due_date": "2026-03-0)" +
               everyones + R"(T12:00:00Z"}, "users": [{}, {"assignment": {"due_date": "2026-03-0)" +
               own + R"(T12:00:00Z"}}]})";
    };
    EXPECT_EQ(on_gradescope(metadata("1", "1")).score, 6);
    EXPECT_EQ(on_gradescope(metadata("1", "2")).score, 9);
    EXPECT_EQ(on_gradescope(metadata("9", "9")).score, 6) << "the rubric's deadline comes first";
    EXPECT_EQ(on_gradescope(metadata("2", "2"), "").score, 9);
    for (const char* unreadable :
         {"", "[]", R"({"created_at": 7, "users": "x", "assignment": []})"}) {
        EXPECT_TRUE(needs_person(on_gradescope(unreadable))) << unreadable;
    }
}

TEST(Hosted, OnGradescopeOnlyALateRetryKeepsAnEarlierScore) {
    const std::string earlier =
        R"(, "previous_submissions": [{"score": "7.5"}, {"score": 3}, {"score": null},
                                   {"score": 11, "autograder_error": true}]})";
    EXPECT_EQ(on_gradescope(R"({"created_at": "2026-03-09T10:00:00Z")" + earlier).score, 7.5);
    EXPECT_EQ(on_gradescope(R"({"created_at": "2026-03-02T10:00:00Z")" + earlier).score, 9);
    Result on_time = result_of({Status::compile_error});
    keep_earlier_score(on_time, 7.5);
    EXPECT_EQ(on_time.score, 0);
}

TEST(Hosted, PrairieLearnGetsAShareOfAtMostOne) {
    const auto json_for = [](const Evidence& evidence) {
        return Json::parse(prairielearn_results(result_of(evidence), Language::en));
    };
    EXPECT_EQ(json_for(failing({}))["score"], 1);
    EXPECT_EQ(json_for(failing({"light", "gloss"}))["score"], 0.4);
    EXPECT_EQ(json_for({Status::grader_error})["gradable"], false);
    EXPECT_EQ(json_for({.notes = {{"guess", {}, Doubt::always}}})["gradable"], false)
        << "a doubtful 0";
}

}  // namespace
}  // namespace rasterlab
