#include "common/hosted/results.hpp"

#include <gtest/gtest.h>

#include "common/report/json.hpp"
#include "common/text/strings.hpp"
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
