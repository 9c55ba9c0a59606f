// This assignment's part of the self-check.
#include "common/student/verdict.hpp"

#include <fmt/format.h>

#include "assignment3/judge/pictures/plots.hpp"
#include "assignment3/judge/pictures/spheres.hpp"

namespace rasterlab::assignment3 {
namespace {

/// The right picture is one of the lesson's.
Text proof_html(const Work& work, const Mistake& mistake) {
    constexpr const char* kPair =
        R"(<h2>{}</h2><p>{}</p><div class="pair"><figure>{}<figcaption>{}</figcaption></figure>)"
        R"(<figure><img alt="" src="lesson/pictures/{}.png"><figcaption>{}</figcaption></figure></div>)";
    const std::optional<Motif> motif = motif_of(mistake);
    const std::optional<ColourImage> own = motif ? picture_of(work, *motif) : std::nullopt;
    if (!own) {
        return {};
    }
    const std::string sphere = to_svg(*own);
    const std::optional<Plot> plot = plot_of(work, mistake);
    const auto in = [&](Language language) {
        return fmt::format(kPair, mistake.finding.id, escape_html(motif->title().in(language)),
                           sphere, say("label.actual").in(language), motif->golden(),
                           say("label.expected").in(language)) +
               (plot ? to_svg(plot->figure, language) : "");
    };
    return {in(Language::en), in(Language::zh)};
}

Judgement judge_shaders(const Caller& call, const Weights& weights) {
    const Work work = work_in_handout(remembering(call));
    const Assessment assessment = assess(work, kSeed);
    Judgement judgement{assessment.evidence};
    for (const Mistake& mistake : assessment.mistakes) {
        if (weights.has_bonus || mistake.finding.function != kBilinear) {
            judgement.pictures = judgement.pictures + proof_html(work, mistake);
        }
    }
    return judgement;
}

}  // namespace

SelfCheck self_check() {
    return {tell("title"), rubric_items(), steps(), finding_words(), judge_shaders};
}

}  // namespace rasterlab::assignment3
