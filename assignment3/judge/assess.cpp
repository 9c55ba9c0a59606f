#include "assignment3/judge/assess.hpp"

#include <algorithm>
#include <cmath>

#include "assignment3/judge/bilinear.hpp"
#include "assignment3/judge/interpolation.hpp"
#include "assignment3/judge/stages.hpp"
#include "assignment3/judge/tilt.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment3 {
namespace {

/// Calls that differ in everything. Whichever way a shader takes its lights, some of them are lit.
std::vector<Batch> first_look(float normal_length = 1) {
    std::vector<Batch> batches = {
        kObliqueRamp.batch(),
        {plain_map(grey(40)), {{{2, -3, -12}, grey(0.2F), kLevelNormal, {0.3F, 0.6F, 0}}}}};
    for (Batch& batch : batches) {
        Fragment fragment = batch.fragments[0];
        batch.fragments.clear();
        for (const Vec& normal : {kObliqueRamp.normal, unit({-2, 2, 1}), unit({1, -3, -2})}) {
            fragment.normal = scaled(normal, normal_length);
            batch.fragments.push_back(fragment);
        }
    }
    return batches;
}

bool needs_unit_normal(const Shader& shader) try {
    const Vecs usual = shader(first_look())[0];
    const Vecs shorter = shader(first_look(0.7F))[0];
    return !std::ranges::equal(usual, shorter, [](const Vec& a, const Vec& b) {
        return !(length(minus(a, b)) > 0.01F * length(a));
    });
} catch (const Stopped&) {
    return false;
}

Mistake unwritten(const Shader& function, const std::optional<Vec>& returned) {
    const bool is_bonus = function.name == kBilinear;
    Mistake found = returned ? mistake("any.not_implemented", Term::whole, {}, {shown(*returned)})
                             : mistake("any.missing", Term::whole, {}, {});
    found.finding.id =
        part_for(function.name).topic + std::string(is_bonus ? ".missing" : ".not_implemented");
    return found;
}

Verdict judge_returning(const Work& work, const Shader& function, std::uint32_t seed) {
    if (function.name == kInterpolation) {
        return work.judge_interpolation();
    }
    std::vector<Batch> batches = first_look();
    batches.push_back(batches[0]);
    const std::vector<Vecs> looks = function(batches);
    if (const Vec& first = looks[0][0], &again = looks[2][0];
        function.name != kBilinear && length(minus(first, again)) > 0) {
        const Fragment& given = batches[0].fragments[0];
        Mistake unsteady =
            mistake("light.wrong.unsteady", Term::whole,
                    describe_given(given.position, given.normal), {shown(first), shown(again)});
        unsteady.hides_the_rest = true;
        return {{unsteady}};
    }
    Vecs colours = looks[0];
    append(colours, looks[1]);
    const bool is_constant = std::ranges::all_of(
        colours, [&](const Vec& one) { return distance(one, colours[0]) == 0; });
    // A shader that has only its ambient term is constant too, and has been begun.
    const bool is_ambient =
        function.name != kBump && function.name != kBilinear &&
        (is_near(colours[0][0], kDueAmbient) || is_near(colours[0][0], 2 * kDueAmbient));
    if (is_constant && !is_ambient) {
        return {{unwritten(function, colours[0])}};
    }
    if (function.name == kPhong) {
        return judge_lighting(function, seed);
    }
    if (function.name == kTexture) {
        return judge_texture(function, seed);
    }
    if (function.name == kBump) {
        return judge_bump(function, seed);
    }
    return function.name == kDisplacement ? judge_displacement(function, seed)
                                          : judge_bilinear(function, work.is_texture_ours);
}

/// A getColor that reads at the wrong place spoils every height too, and the texture shader has
/// paid for that. So its mistake takes the place of all that was measured on a height map.
void blame_get_color(const Work& work, const Mistakes& earlier, Mistakes& mistakes) {
    const Mistake* misread = first_where(earlier, [](const Mistake& one) {
        return is_one_of(one.finding.id, {"texture.coordinates", "texture.sampler"});
    });
    const auto is_of_heights = [](const Mistake& one) {
        return !one.lighting_sum && !one.finding.does_nothing && !never_returns(one.finding);
    };
    if (!work.is_texture_ours && misread != nullptr && reads_elsewhere({work.call, kNearest}) &&
        std::erase_if(mistakes, is_of_heights) > 0) {
        mistakes.push_back(*misread);
        mistakes.back().hides_the_rest = true;
    }
}

/// The name of a mistake that no earlier function has shown. It is then this function's own.
void rename_as_own(Mistake& mistake, const Part& part) {
    Finding& finding = mistake.finding;
    if (finding.id == "light.wrong" ||
        (finding.id == "bump.wrong" && part.function == std::string(kDisplacement))) {
        finding.id = part.topic + std::string(".wrong");
    } else if (finding.id == "bump.flat" && part.function == std::string(kDisplacement)) {
        mistake = assignment3::mistake("displacement.old_normal", Term::whole, finding.call, {});
    }
}

/// Two mistakes that have no name are the same only if they measure alike.
bool are_same(const Mistake& one, const Mistake& other) {
    if (!is_unexplained(one) || !is_unexplained(other)) {
        return one.finding.id == other.finding.id;
    }
    const double a = one.lighting_sum.value_or(0);
    const double b = other.lighting_sum.value_or(0);
    const bool are_near = std::isfinite(a) == std::isfinite(b) && !(std::abs(a - b) > 0.02 * a);
    return one.finding.hint == other.finding.hint && one.term == other.term && are_near;
}

Text also_in(const std::string& id, const Text& functions) {
    return id == "light.diffuse_missing" ? tell("also_in.blocked", {functions})
                                         : tell("also_in", {functions});
}

class Ledger {
public:
    explicit Ledger(Assessment& assessment) : assessment_(assessment) {}

    void charge(const Part& part, const Verdict& verdict) {
        std::vector<Check> checks(part.checks, Check{part.item, {}});
        int next = 0;
        for (Mistake mistake : worth_charging(part, verdict.mistakes)) {
            Finding* earlier = same_as(mistake);
            if (earlier == nullptr) {
                rename_as_own(mistake, part);
                earlier = known(mistake.finding.id);
            }
            if (earlier == nullptr) {
                mistake.finding.function = part.function;
                assessment_.mistakes.push_back(mistake);
            } else if (earlier->function != part.function) {
                earlier->also_in.emplace_back(part.function);
            }
            // A shader with no diffuse term has none of its own work to show, whichever item paid
            // for that.
            const bool is_all_lost = mistake.hides_the_rest &&
                                     (earlier == nullptr || earlier->id == "light.diffuse_missing");
            if (mistake.hides_the_rest && !is_all_lost) {
                assessment_.evidence.notes.push_back(
                    {"unmeasured",
                     tell("note.unmeasured", {std::string(part.function), earlier->id}),
                     Doubt::always});
            }
            const int cost = is_all_lost ? part.checks : earlier == nullptr ? cost_of(mistake) : 0;
            for (int i = 0; i < std::min(cost, part.checks); ++i) {
                checks[next++ % part.checks].lost_to.push_back(mistake.finding.id);
            }
        }
        append(assessment_.evidence.checks, checks);
        append(assessment_.evidence.notes, verdict.notes);
        for (const Text& reading : verdict.readings) {
            if (!has(readings_, reading)) {
                readings_.push_back(reading);
            }
        }
    }

    void close() {
        Evidence& evidence = assessment_.evidence;
        for (Mistake& mistake : assessment_.mistakes) {
            Finding& finding = mistake.finding;
            Text others;
            for (const std::string& function : finding.also_in) {
                others = others.empty() ? Text(function) : say("list.comma", {others, function});
            }
            finding.measured =
                finding.measured + (others.empty() ? Text() : also_in(finding.id, others));
            evidence.findings.push_back(finding);
            if (is_unexplained(mistake) && finding.function != kBilinear) {
                add_once(evidence.notes, Note{"unexplained", tell("note.unexplained", {finding.id}),
                                              Doubt::if_points_lost});
            }
        }
        Text all;
        for (const Text& reading : readings_) {
            all = all + reading;
        }
        if (!all.empty()) {
            evidence.notes.push_back({"fair_reading", tell("note.fair_reading") + all});
        }
    }

private:
    /// If only the displacement shader's lighting is unexplained, it may be lighting some other
    /// point. What else was measured through that lighting is then not to be trusted.
    Mistakes worth_charging(const Part& part, Mistakes mistakes) {
        const auto is_astray = [&](const Mistake& one) {
            return is_unexplained(one) && one.lighting_sum && same_as(one) == nullptr;
        };
        if (part.function != std::string(kDisplacement) ||
            std::ranges::none_of(mistakes, is_astray)) {
            return mistakes;
        }
        std::erase_if(mistakes, [&](const Mistake& one) {
            return !is_astray(one) && !one.finding.id.starts_with("bump.");
        });
        Text& hint = std::ranges::find_if(mistakes, is_astray)->finding.hint;
        hint = tell("on_black_map") + hint;
        return mistakes;
    }

    Finding* same_as(const Mistake& mistake) {
        const auto found = std::ranges::find_if(
            assessment_.mistakes, [&](const Mistake& one) { return are_same(one, mistake); });
        return found != assessment_.mistakes.end() ? &found->finding : nullptr;
    }

    Finding* known(const std::string& id) {
        for (Mistake& mistake : assessment_.mistakes) {
            if (mistake.finding.id == id) {
                return &mistake.finding;
            }
        }
        return nullptr;
    }

    Assessment& assessment_;
    std::vector<Text> readings_;
};

}  // namespace

const Part& part_for(std::string_view function) {
    return *std::ranges::find(kParts, function, &Part::function);
}

Verdict judge_function(const Work& work, const Shader& function, std::uint32_t seed) try {
    return judge_returning(work, function, seed);
} catch (const Stopped& stopped) {
    if (!stopped.end) {
        Mistake absent = unwritten(function, std::nullopt);
        // It may be there in a form that cannot be called.
        absent.finding.does_nothing = function.name == kBilinear;
        return {{absent}};
    }
    function.remarks->printed += stopped.end->printed;
    const std::string& name =
        function.name == kInterpolation ? work.interpolation_name : function.name;
    return {{{finding_of_failure(part_for(function.name).topic, name, *stopped.end,
                                 tell("crashed.hint"))}}};
}

Assessment assess(const Work& work, std::uint32_t seed) {
    const auto remarks = std::make_shared<Remarks>();
    const auto function = [&](const char* name) { return Shader{work.call, name, true, remarks}; };
    Assessment assessment;
    assessment.evidence.checks.push_back({"builds", {}});
    Ledger ledger(assessment);
    for (const Part& part : kParts) {
        const std::string name = part.function;
        Verdict verdict = judge_function(work, function(part.function), seed);
        if (verdict.has(kShortNormal) && std::ranges::none_of(kShaders, [&](const char* shader) {
                return needs_unit_normal(function(shader));
            })) {
            std::erase_if(verdict.mistakes,
                          [](const Mistake& one) { return one.finding.id == kShortNormal; });
        }
        if (name == kBump || name == kDisplacement) {
            // Such fields hold a tangent, as a rule, and we could not fill them.
            if (remarks->has_own_fields) {
                verdict = {};
            }
            blame_get_color(work, assessment.mistakes, verdict.mistakes);
        }
        ledger.charge(part, verdict);
    }
    ledger.close();
    std::vector<Note>& notes = assessment.evidence.notes;
    if (remarks->has_own_fields) {
        notes.push_back({"own_payload", tell("note.own_payload"), Doubt::always});
    }
    if (remarks->resizes_textures) {
        notes.push_back(
            {"texture_resized", tell("note.texture_resized"), Doubt::if_any_point_lost});
    }
    assessment.evidence.printed = remarks->printed;
    return assessment;
}

}  // namespace rasterlab::assignment3
