#include "assignment1/check/verdict.hpp"

#include <fmt/format.h>

#include "assignment1/judge/assess.hpp"
#include "assignment1/judge/messages.hpp"
#include "assignment1/scene.hpp"
#include "common/report/svg.hpp"
#include "common/student/child_calls.hpp"
#include "common/text/strings.hpp"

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

Caller child_caller(const Project& project) {
    return [project](Function function, const std::vector<Arguments>& calls) {
        return answer_of(calls,
                         call_in_child(project, function_name(function), runner_calls(calls)));
    };
}

CheckResult check_answer(const Project& project, Language language) {
    Weights weights;
#include "assignment1/check/weights.inc"
    const Assessment assessment = assess(child_caller(project), due_pictures(), kDefaultSeed,
                                         clip_space_of(weights.conventions));
    return {score_items(tell("title"), rubric_items(), weights, "", assessment.evidence), weights,
            pictures_html(assessment, language)};
}

}  // namespace rasterlab::assignment1
