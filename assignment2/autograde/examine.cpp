#include "assignment2/autograde/examine.hpp"

#include <algorithm>

#include "assignment2/autograde/functions.hpp"
#include "assignment2/autograde/painter.hpp"
#include "assignment2/autograde/pictures.hpp"
#include "assignment2/autograde/trial.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

/// How many checks it fails: of the required ones, and of the bonus.
std::pair<int, int> losses_of(const Judged& judged) {
    std::pair<int, int> losses;
    for (const Check& check : judged.assessment.evidence.checks) {
        int& count = check.item.starts_with("supersampling") ? losses.second : losses.first;
        count += check.lost_to.empty() ? 0 : 1;
    }
    return losses;
}

Evidence without_picture(const Runner& runner) {
    const bool has_main = !runner.function(kFillFunction).mode.empty();
    const RunEnd end =
        driver::observe_setup(main_of(remembering(confined_caller(runner))), {true, 0, true}).end;
    Evidence evidence;
    const Text absence = has_main ? tell("program.shows_none") : tell("program.absent");
    evidence.findings = {{"program.no_picture",
                          {},
                          end.failure.empty() ? absence : end.failure,
                          tell("program.due"),
                          tell("program.hint"),
                          "main"}};
    for (const RubricItem& item : rubric_items()) {
        evidence.checks.push_back({item.id, {}});
        if (!item.is_for_building) {
            evidence.checks.back().lost_to = {"program.no_picture"};
        }
    }
    evidence.notes = {{"no_picture", tell("note.no_picture"), Doubt::always}};
    evidence.printed = end.printed;
    return evidence;
}

void add_doubts(const Runner& runner, const FillVerdict& fill, std::vector<Note>& notes) {
    // A run that was hindered has a doubt of its own, and its pictures tell nothing further.
    if (!runner.hindrances().empty()) {
        return;
    }
    const Traits traits = runner.function(kFillFunction).traits;
    if (traits.is_run_by_main && !traits.is_untouched &&
        (fill.is_partial || !fill.coverage.has_shapes)) {
        // It may be our triangles that this program cannot take.
        notes.push_back({"unmeasured", tell("note.unmeasured"), Doubt::always});
    } else if (traits.mentions_bonus && !fill.coverage.is_supersampled) {
        const bool may_be_chosen = traits.takes_choices;
        // Samples that are all cut down to the pixel's corner look like one, and yet are on.
        if (!may_be_chosen && has(fill.faults, "coverage.corner_sampling", &Fault::symptom)) {
            return;
        }
        notes.push_back(
            {"supersampling_off",
             may_be_chosen ? tell("note.supersampling_by_choice") : tell("note.supersampling_off"),
             may_be_chosen ? Doubt::always : Doubt::never, kBonusFunction});
    }
}

}  // namespace

std::vector<Judged> best_first(const std::vector<Work>& works, std::uint32_t seed) {
    std::vector<Judged> judged;
    judged.reserve(works.size());
    for (const Work& work : works) {
        judged.push_back({work, assess(work, seed)});
    }
    std::ranges::stable_sort(
        judged, [](const Judged& a, const Judged& b) { return losses_of(a) < losses_of(b); });
    return judged;
}

std::vector<Judged> judge_submission(const Runner& runner, std::uint32_t seed) {
    const Caller call = remembering(confined_caller(runner));
    const Traits traits = runner.function(kFillFunction).traits;
    return best_first(traits.is_run_by_main ? works_in_course(call, traits.may_assume_size, seed)
                                            : std::vector{work_in_handout(call)},
                      seed);
}

Evidence examine(const Runner& runner, std::uint32_t seed) {
    const std::vector<Judged> judged = judge_submission(runner, seed);
    if (judged.empty()) {
        return without_picture(runner);
    }
    const auto& [work, assessment] = judged[0];
    Evidence evidence = assessment.evidence;
    if (runner.is_trial()) {
        return evidence;
    }
    add_doubts(runner, assessment.fill, evidence.notes);
    evidence.measured = measured_in(judged[0], runner.function(kFillFunction).traits);
    add_pictures(work, assessment, evidence);
    return evidence;
}

}  // namespace rasterlab::assignment2
