#include "assignment1/check/verdict.hpp"

#include <fmt/format.h>

#include <iostream>

#include "assignment1/judge/messages.hpp"
#include "assignment1/scene.hpp"
#include "common/report/svg.hpp"
#include "common/report/writers.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr const char* kPage = R"(<!DOCTYPE html>
<html lang="{0}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{1}</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }}
pre {{ background: #f4f5f7; padding: 1rem; overflow-x: auto; font-size: 14px; }}
svg {{ max-width: 100%; height: auto; }}
div {{ display: grid; grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr)); gap: 1rem; }}
figure {{ margin: 0; }}
</style>
<h1>{1}</h1>
<pre>{2}</pre>
<h2>{3}</h2><p>{4}</p>
<div>{5}</div>
{6}
</html>
)";

std::string page_for(const Result& result, const Assessment& assessment, Language language) {
    const auto shown = [&](const Text& text) { return escape_html(text.in(language)); };
    std::string pictures;
    for (size_t i = 0; i < kPictureAngles.size(); ++i) {
        pictures += fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n",
                                to_svg(assessment.drawings[i].comparison.difference,
                                       {{}, {255, 255, 255}, {60, 220, 90}, {255, 70, 255}}),
                                shown(tell("picture.title", {short_number(kPictureAngles[i])})));
    }
    const std::string squash = assessment.squash ? "<h2>" + shown(tell("squash.title")) + "</h2>" +
                                                       to_svg(*assessment.squash, language)
                                                 : "";
    return fmt::format(kPage, language == Language::zh ? "zh-Hans" : "en",
                       shown(say("labelled", {say("label.score"), score_text(result)})),
                       escape_html(result_text(result, language, false)),
                       shown(say("label.pictures")), shown(say("label.difference_key")), pictures,
                       squash);
}

}  // namespace

Weights course_weights() {
    Weights weights;
#include "assignment1/check/weights.inc"
    return weights;
}

Result result_for(const Assessment& assessment) {
    return score_items(tell("title"), rubric_items(), course_weights(), "", assessment.evidence);
}

void announce(const Result& result, const Assessment& assessment, const fs::path& page,
              Language language) {
    write_file(page, page_for(result, assessment, language));
    std::cout << "\n" << result_text(result, language, false);
    for (const auto& [note, points] : course_weights().note_penalties) {
        if (points > 0) {
            std::cout << say("check.penalty", {short_number(points), note}).in(language) << "\n";
        }
    }
    std::cout << escape_controls(say("check.page", {page.string()}).in(language)) << "\n"
              << std::endl;
}

}  // namespace rasterlab::assignment1
