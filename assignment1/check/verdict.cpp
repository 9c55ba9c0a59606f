// This assignment's part of the self-check.
#include <fmt/format.h>

#include "assignment1/judge/assess.hpp"
#include "assignment1/judge/messages.hpp"
#include "common/student/verdict.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

std::string pictures_html(const Assessment& assessment, Language language) {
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
    return fmt::format("<h2>{}</h2><p>{}</p>\n<div>{}</div>\n{}", shown(say("label.pictures")),
                       shown(say("label.difference_key")), pictures, squash);
}

}  // namespace

CheckResult check_answer(const Project& project, const Weights& weights) {
    const Assessment assessment = assess(matrix_caller(child_caller(project)), due_pictures(),
                                         kDefaultSeed, clip_space_of(weights.conventions));
    return {score_items(tell("title"), rubric_items(), weights, "", assessment.evidence),
            pictures_html(assessment, language_of_locale())};
}

}  // namespace rasterlab::assignment1
