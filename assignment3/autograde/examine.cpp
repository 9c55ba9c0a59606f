#include "assignment3/autograde/examine.hpp"

#include "assignment3/autograde/course.hpp"
#include "assignment3/autograde/functions.hpp"
#include "assignment3/judge/pictures/plots.hpp"
#include "assignment3/judge/pictures/spheres.hpp"
#include "common/grader/base/install.hpp"
#include "common/grader/base/png.hpp"

namespace rasterlab::assignment3 {
namespace {

std::string golden_uri(const Motif& motif) {
    const fs::path file = data_path(kGoldenFolder) / (motif.golden() + ".png");
    if (!fs::is_regular_file(file)) {
        throw GraderError("the golden " + file.string() +
                          " is missing.\nRestore it from a clean copy.");
    }
    return data_uri("image/png", read_file(file));
}

/// The four shaders' spheres, two by two.
ColourImage gallery_of(const Work& work, const Evidence& evidence) {
    constexpr int kSide = 64;
    ColourImage gallery{2 * kSide, 2 * kSide, std::vector<Colour>(size_t{4} * kSide * kSide)};
    for (int i = 0; i < 4; ++i) {
        const bool fails = first_where(evidence.findings, [&](const Finding& one) {
                               return one.function == kShaders[i] && never_returns(one);
                           }) != nullptr;
        const std::optional<ColourImage> sphere =
            fails ? std::nullopt : picture_of(work, {kShaders[i]}, kSide);
        for (int k = 0; sphere && k < kSide * kSide; ++k) {
            gallery.pixels[(i / 2 * kSide + k / kSide) * 2 * kSide + i % 2 * kSide + k % kSide] =
                sphere->pixels[k];
        }
    }
    return gallery;
}

void add_pictures(const Work& work, const Mistakes& mistakes, Evidence& evidence) {
    for (const Mistake& mistake : mistakes) {
        const std::string& id = mistake.finding.id;
        const std::optional<Motif> motif = motif_of(mistake);
        if (const std::optional<ColourImage> own =
                motif ? picture_of(work, *motif) : std::nullopt) {
            evidence.pictures.push_back({.title = motif->title(),
                                         .expected = golden_uri(*motif),
                                         .actual = png_uri(*own),
                                         .difference = {},
                                         .finding = id});
        }
        if (const std::optional<Plot> plot = plot_of(work, mistake)) {
            evidence.diagrams.push_back({plot->title, svg_uris(plot->figure), id});
        }
    }
    evidence.thumbnail = png_uri(gallery_of(work, evidence));
    evidence.diagrams.push_back({tell("proof.gallery"), evidence.thumbnail});
}

/// The course's Texture checks no bounds, and its model has coordinates outside [0, 1].
bool reads_outside(const Work& work) try {
    const Shader sampler{work.call, kBilinear, false};
    sampler.shade(
        {plain_map(grey(100)),
         {{grey(0), grey(0), grey(0), {0, 0, 0}}, {grey(0), grey(0), grey(0), {1, 1, 0}}}});
    return sampler.remarks->reads_outside;
} catch (const Stopped&) {
    return false;
}

Strings functions_with(const Finding& finding) {
    return Strings{finding.function} + finding.also_in;
}

/// Each function is searched for the findings that it shows.
std::vector<repair::Measured> measured_in(const Evidence& evidence) {
    std::vector<repair::Measured> measured;
    for (const Part& part : kParts) {
        repair::Measured& function = measured.emplace_back(repair::Measured{part.function, {}, {}});
        for (const Finding& finding : evidence.findings) {
            if (has(functions_with(finding), part.function) && !finding.does_nothing &&
                !never_returns(finding)) {
                function.symptoms[finding.id] = finding.id;
                function.is_sought = true;
            }
        }
    }
    return measured;
}

/// The judge knows the interpolation by the handout's name for it.
Evidence as_written(Evidence evidence, const Work& work) {
    for (Finding& finding : evidence.findings) {
        finding.function =
            finding.function == kInterpolation ? work.interpolation_name : finding.function;
    }
    return evidence;
}

/// Whether a mistake that shows once another is gone may have been there all along. If not, the
/// guess made it. Terms are measured in their order, and a guess can turn the unknown into
/// anything.
bool may_hide(const Mistake& gone, const Mistake& shown) {
    const bool is_earlier = shown.term != Term::whole && shown.term < gone.term;
    return !is_unexplained(gone) && !is_earlier;
}

/// More than all mistakes together cost.
constexpr int kSpoilt = 1000;

Verdict verdict_on(const Runner& runner, const std::string& function, std::uint32_t seed) {
    const Work work = work_of(runner);
    return judge_function(work, {work.call, function}, seed);
}

}  // namespace

Work work_of(const Runner& runner, bool remembers) {
    const Caller call = remembers ? remembering(confined_caller(runner)) : confined_caller(runner);
    return runner.function(kInterpolation).traits.is_in_handout
               ? work_in_handout(call)
               : work_in_course(call, runner.function(kProjection).traits.own_arguments);
}

Evidence examine(const Runner& runner, std::uint32_t seed) {
    const Work work = work_of(runner);
    const Assessment assessment = assess(work, seed);
    Evidence evidence = assessment.evidence;
    if (runner.is_trial()) {
        return as_written(evidence, work);
    }
    const bool is_in_course = !runner.function(kInterpolation).traits.is_in_handout;
    const bool is_bonus_stuck = has(evidence.findings, "bilinear.timed_out", &Finding::id);
    if (is_in_course && !is_bonus_stuck && reads_outside(work)) {
        evidence.notes.push_back({"reads_outside", tell("note.reads_outside")});
    }
    // The grader sets a rasterizer up in its own way, which may be what it cannot take.
    if (is_in_course && first_where(evidence.findings, [](const Finding& one) {
                            return one.function == kInterpolation && never_returns(one);
                        }) != nullptr) {
        evidence.notes.push_back(
            {"rasterizer_failed", tell("note.rasterizer_failed"), Doubt::always});
    }
    evidence.measured = measured_in(evidence);
    add_pictures(work, assessment.mistakes, evidence);
    return as_written(evidence, work);
}

Trial try_guesses(const Runner& runner, const Evidence& /*before*/, std::uint32_t seed) {
    const Work work = work_of(runner);
    const Assessment assessment = assess(work, seed);
    Trial trial{as_written(assessment.evidence, work)};
    for (const Finding& finding : trial.evidence.findings) {
        trial.symptoms[finding.id] = finding.id;
    }
    // Each function that has the finding is judged by itself, so that a cure in one of them counts.
    trial.gauge = [before = assessment.mistakes, seed](const Runner& other, const std::string& id) {
        const auto known_as = [&](const std::string& name) {
            return first_where(before, [&](const Mistake& one) { return one.finding.id == name; });
        };
        const Mistake& target = *known_as(id);
        Miss miss{0, 0, 0};
        for (const std::string& function : functions_with(target.finding)) {
            for (const Mistake& mistake : verdict_on(other, function, seed).mistakes) {
                const bool is_new = known_as(mistake.finding.id) == nullptr;
                // Trading the finding for a new one is no progress, least of all for an unknown
                // one.
                miss.total += cost_of(mistake) * (is_new || mistake.finding.id == id ? 2 : 1) +
                              (is_unexplained(mistake) ? 10 : 0);
                miss.total +=
                    is_new && !is_unexplained(mistake) && !may_hide(target, mistake) ? kSpoilt : 0;
            }
            // A rasterizer has to paint a picture for each field of the payload.
            const bool paints =
                function == kInterpolation && !other.function(function).traits.is_in_handout;
            miss.cost += paints ? 3 : 1;
        }
        miss.at_witness = miss.total;
        return std::optional(miss);
    };
    return trial;
}

}  // namespace rasterlab::assignment3
