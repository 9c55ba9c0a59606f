#include "common/grader/reports/writers.hpp"

#include "common/grader/reports/json.hpp"
#include "common/support/strings.hpp"
#include "tests/support/files.hpp"
#include "tests/support/results.hpp"

namespace rasterlab {
namespace {

Cause cause_of(const std::string& finding) {
    return {"light_behind",
            "shade",
            {"It is lit from behind.", "光从背后照来。"},
            true,
            {finding},
            {},
            "a.cpp",
            {{7, {"    return ", "-light", ";"}}},
            {"- -light", "+ light"}};
}

TEST(Writers, EachFormHasTheFindingItsPlaceAndTheScoreInEitherLanguage) {
    Evidence evidence = failing({"shadow"});
    evidence.causes = {cause_of("shadow.wrong")};
    const Result result = result_of(evidence);
    for (const auto& [language, measured] :
         {std::pair(Language::en, "too dark"), {Language::zh, "太暗"}}) {
        for (const std::string& page :
             {result_text(result, {language}), result_html(result, language)}) {
            EXPECT_SAYS(page, "shadow.wrong");
            EXPECT_SAYS(page, measured);
            EXPECT_SAYS(page, "a.cpp:7");
            EXPECT_LT(page.find("-light"), page.find(measured));
            EXPECT_SAYS(page, language == Language::en ? "6 / 10, plus 2 of 2 bonus"
                                                       : "6 / 10，另加提高题 2 分");
        }
        const Json json = Json::parse(result_json(result, language));
        EXPECT_EQ(json["score"], 8);
        EXPECT_EQ(json["items"][1]["lost_to"], Json::array({"shadow.wrong"}));
        EXPECT_SAYS(json["findings"][0]["message"].get<std::string>(), measured);
    }
}

TEST(Writers, EachStepOfHintsAddsOneThingToEveryForm) {
    Evidence evidence = failing({"shadow"});
    evidence.causes = {cause_of("shadow.wrong")};
    const std::string steps[] = {"too dark", "lit from behind", "a.cpp", "+ light"};
    for (size_t told = 0; told < std::size(steps); ++told) {
        const Result result = result_of(as_told(evidence, static_cast<Hints>(told)));
        for (const std::string& page :
             {result_text(result, {Language::en}), result_html(result, Language::en),
              result_json(result, Language::en)}) {
            for (size_t step = 0; step < std::size(steps); ++step) {
                EXPECT_EQ(contains(page, steps[step]), step <= told)
                    << steps[step] << " in " << page;
            }
        }
    }
}

TEST(Writers, ColourIsOnlyForATerminal) {
    const Result result = result_of(failing({"light"}));
    EXPECT_TRUE(contains(result_text(result, {Language::en, {.is_coloured = true}}), "\x1b["));
    EXPECT_FALSE(contains(result_text(result, {Language::en}), "\x1b"));
}

TEST(Writers, AStudentsTextStaysTextOnThePage) {
    const std::string markup = "<img src=x>{{title}}";
    Result result = result_of(failing({"light"}));
    result.student = result.evidence.printed = markup;
    Cause& cause = result.evidence.causes.emplace_back(cause_of("light.wrong"));
    cause.file = cause.lines[0].pieces[0] = cause.lines[0].pieces[1] = cause.fix[0] = markup;
    result.evidence.files = {markup};
    const std::string page = result_html(result, Language::en);
    EXPECT_FALSE(contains(page, "<img src=x>"));
    EXPECT_SAYS(page, "&lt;img src=x&gt;{{title}}");
}

TEST(Writers, ADoubtComesFirstAndMakesTheScoreProvisional) {
    Evidence evidence = failing({"light"});
    evidence.notes = {{"guess", {"a guess", "猜的"}, Doubt::always}};
    const std::string text = result_text(result_of(evidence), {Language::en});
    EXPECT_LT(text.find("a guess"), text.find("light.wrong"));
    EXPECT_SAYS(text, "4 / 10, plus 2 of 2 bonus points (provisional");
    EXPECT_EQ(Json::parse(result_json(result_of(evidence), Language::en))["needs_person"], true);
}

TEST(Writers, TheGradersFailureShowsNoScore) {
    const Result result = result_of(grader_fault(std::runtime_error("the disk is full")));
    EXPECT_TRUE(Json::parse(result_json(result, Language::en))["score"].is_null());
    EXPECT_SAYS(result_text(result, {Language::en}), "- / 10");
    EXPECT_SAYS(result_html(result, Language::en), "the disk is full");
}

}  // namespace
}  // namespace rasterlab
