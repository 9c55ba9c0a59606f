#include "assignment2/judge/assess.hpp"

#include <algorithm>

#include "assignment2/judge/stages.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

constexpr std::array<std::pair<Skill, const char*>, 9> kItemOfSkill = {
    {{Skill::shape, "fill"},
     {Skill::centres, "fill"},
     {Skill::box, "fill"},
     {Skill::inside, "inside"},
     {Skill::nearer, "depth"},
     {Skill::crossing, "depth"},
     {Skill::scene, "scene"},
     {Skill::samples, "supersampling_samples"},
     {Skill::seams, "supersampling_seams"}}};

/// The same fault, as one of the function that is all bonus.
Fault as_bonus(Fault fault) {
    Finding& finding = fault.finding;
    const std::string suffix = finding.id.substr(finding.id.find('.') + 1);
    const bool never_returned = never_returns(finding);
    if (suffix == "nothing_drawn") {
        finding = {"supersampling.missing",
                   {},
                   tell("bonus.unwritten"),
                   tell("bonus.due"),
                   tell("bonus.hint")};
        finding.does_nothing = true;
        fault.proof.reset();
    } else if (!finding.id.starts_with("supersampling.")) {
        finding.id = "supersampling." + (never_returned ? suffix : "wrong_samples");
        fault.spoils.push_back(Skill::samples);
    }
    finding.function = kBonusFunction;
    if (never_returned) {
        finding.due = say("run.due", {finding.function});
    }
    std::erase_if(fault.spoils, std::not_fn(is_bonus));
    return fault;
}

/// What looks like a wrong inside test is a fill's own mistake if that test is right. If it is
/// wrong, what it accounts for is no further finding, and costs only what it keeps from being
/// measured.
void allow_for_inside_test(const Caller& call, std::optional<Fault>& inside,
                           const FillVerdict& verdict, Faults& faults, bool is_of_bonus) {
    for (Fault& fault : faults) {
        // One that always says false may be a stub that the fill does not call.
        const bool is_written = inside && (inside->finding.id == "inside.wrong" ||
                                           (inside->finding.id == "inside.not_implemented" &&
                                            fault.symptom == "coverage.wrong.stray"));
        if (!inside && has(fault.spoils, Skill::inside) && fault.spot &&
            fault.symptom != "coverage.nothing_drawn" && !misjudges(call, *fault.spot)) {
            fault.finding.hint = tell("coverage.inside_is_right");
        }
        if (!inside) {
            std::ranges::replace(fault.spoils, Skill::inside, Skill::shape);
        }
        std::erase(fault.spoils, Skill::inside);
        const bool is_unwritten = fault.symptom == "supersampling.missing" ||
                                  (is_of_bonus && fault.symptom == "coverage.nothing_drawn");
        if (!is_written || is_unwritten || !fault.spot || !misjudges(call, *fault.spot)) {
            continue;
        }
        if (!verdict.coverage.has_shapes) {
            std::erase_if(fault.spoils,
                          [&](Skill skill) { return is_bonus(skill) != is_of_bonus; });
            append(inside->spoils, fault.spoils);
        }
        fault.spoils.clear();
    }
    std::erase_if(faults, [](const Fault& fault) { return fault.spoils.empty(); });
}

/// The inside test and the bonus are measured by themselves, and not through the plain fill.
void judge_own_functions(const Work& work, const ProbeSet& probes, Assessment& assessment) {
    Faults& faults = assessment.faults;
    std::optional<Fault> inside = judge_inside(work.call, probes.alone[0]);
    if (!inside) {
        inside = judge_inside(work.call, probes.obtuse);
    }
    FillVerdict bonus = judge_fill(work.paint_bonus, probes);
    for (Fault& fault : faults) {
        std::erase_if(fault.spoils, is_bonus);
    }
    allow_for_inside_test(work.call, inside, assessment.fill, faults, false);
    allow_for_inside_test(work.call, inside, bonus, bonus.faults, true);
    if (inside) {
        if (inside->spoils.size() > 1) {
            inside->finding.measured = inside->finding.measured + tell("inside.blocks");
        }
        faults.insert(faults.begin(), *inside);
    }
    for (const Fault& fault : bonus.faults) {
        // A slip that the plain fill shares, in a helper or by copying, is charged there alone.
        const auto is_same = [&](const Fault& known) {
            return known.finding.id == fault.finding.id;
        };
        if (std::ranges::any_of(fault.spoils, is_bonus) || std::ranges::none_of(faults, is_same)) {
            add_fault(faults, as_bonus(fault));
        }
    }
    assessment.bonus_coverage = bonus.coverage;
    assessment.evidence.printed += bonus.printed;
}

/// A projection costs points only for what it does to the scene's picture, and only here: the fill
/// and the depth test were measured without it.
void judge_scene(const Work& work, std::uint32_t seed, Assessment& assessment) {
    assessment.projection = work.measure_projection(seed);
    const bool is_right = work.world_to_clip && lands_right(*work.world_to_clip);
    const bool is_unknown =
        assessment.projection.outcome == matrices::Outcome::missing && !work.call;
    // A model that is turned by half a circle hides a projection that is.
    const bool is_upright = work.world_to_clip && stands_upright(*work.world_to_clip);
    Text harmless;
    bool is_explained = false;
    const std::vector<Finding> findings =
        is_unknown ? std::vector<Finding>()
                   : matrices::judge(matrices::Function::projection, assessment.projection);
    for (Finding finding : findings) {
        const bool is_flip =
            is_one_of(finding.id, {"projection.upside_down", "projection.mirrored"});
        const bool never_shows =
            is_one_of(finding.id, {"projection.planes_behind_camera", "projection.wrong_depth",
                                   "projection.wrong_aspect"});
        if (is_right || never_shows || (is_flip && is_upright)) {
            harmless = harmless + tell("note.projection_mistake",
                                       {finding.call, finding.measured, finding.due});
        } else {
            finding.where = assessment.projection.place;
            assessment.faults.push_back({finding, {Skill::scene}});
            is_explained = true;
        }
    }
    std::vector<Note>& notes = assessment.evidence.notes;
    if (!harmless.empty()) {
        notes.push_back({"projection_elsewhere", tell("note.projection_elsewhere") + harmless});
    }
    if (is_right || is_explained || !work.world_to_clip) {
        return;
    }
    if (work.rasterizer_mirrors && !is_unknown) {
        assessment.faults.push_back({{"scene.mirrored",
                                      {},
                                      tell("scene.mirrored.measured"),
                                      tell("scene.mirrored.due"),
                                      tell("scene.mirrored.hint"),
                                      "main"},
                                     {Skill::scene}});
    } else if (is_unknown) {
        notes.push_back({"scene_moved", tell("note.projection_unknown"), Doubt::always});
    } else {
        notes.push_back({"scene_moved", tell("note.scene_moved")});
    }
}

}  // namespace

Assessment assess(const Work& work, std::uint32_t seed) {
    const ProbeSet probes = make_probes(seed);
    Assessment assessment;
    Evidence& evidence = assessment.evidence;
    assessment.fill = judge_fill(work.paint, probes);
    assessment.faults = assessment.fill.faults;
    assessment.bonus_coverage = assessment.fill.coverage;
    evidence.printed = assessment.fill.printed;
    if (work.call) {
        judge_own_functions(work, probes, assessment);
    }
    judge_scene(work, seed, assessment);
    assessment.remarks = remarks_on_fill(work.paint, probes, assessment.fill);
    append(evidence.notes, assessment.remarks);
    // The bonus comes last, as it matters least.
    std::stable_partition(
        assessment.faults.begin(), assessment.faults.end(),
        [](const Fault& fault) { return fault.finding.function != kBonusFunction; });
    evidence.checks.push_back({"builds", {}});
    for (const auto& [skill, item] : kItemOfSkill) {
        Check& check = evidence.checks.emplace_back(Check{item, {}});
        for (const Fault& fault : assessment.faults) {
            if (has(fault.spoils, skill)) {
                check.lost_to.push_back(fault.finding.id);
            }
        }
    }
    for (const Fault& fault : assessment.faults) {
        evidence.findings.push_back(fault.finding);
    }
    return assessment;
}

}  // namespace rasterlab::assignment2
