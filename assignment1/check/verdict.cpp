// This assignment's part of the self-check.
#include <fmt/format.h>

#include "assignment1/judge/assess.hpp"
#include "assignment1/judge/messages.hpp"
#include "common/judging/matrices/finding_words.hpp"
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

Judgement judge_matrices(const Caller& call, const Weights& weights) {
    const Assessment assessment = assess(matrix_caller(call), due_pictures(), kDefaultSeed,
                                         clip_space_of(weights.conventions));
    return {assessment.evidence,
            {pictures_html(assessment, Language::en), pictures_html(assessment, Language::zh)}};
}

}  // namespace

SelfCheck self_check() {
    return {tell("title"), rubric_items(), steps(), finding_words(), judge_matrices};
}

}  // namespace rasterlab::assignment1
