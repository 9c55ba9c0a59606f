#include "assignment3/autograde/functions.hpp"

#include <algorithm>

#include "assignment3/autograde/main_text.hpp"
#include "common/grader/driver/program.hpp"
#include "common/grader/intake/assignment_number.hpp"
#include "common/grader/source/functions.hpp"
#include "common/grader/source/mentions.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment3 {
namespace {

/// The first unit that defines the function, itself or in a header.
const Source* unit_with(const Submission& submission, const Sources& units,
                        const std::string& function) {
    for (const Source* unit : units) {
        for (const Source* source : submission.closure({unit})) {
            if (!definitions_of(*source, function).empty()) {
                return unit;
            }
        }
    }
    return nullptr;
}

bool declares_texture(const Source* source) {
    return has_phrase(*source, {"class", "Texture"}) || has_phrase(*source, {"struct", "Texture"});
}

/// The member of Texture that is likeliest to be the bonus. It may be getColor itself.
std::string sampler_in(const Sources& sources) {
    std::pair<int, std::string> best = {0, kNearest};
    for (const Source* source : sources) {
        const bool is_of_texture = declares_texture(source);
        for (const Definition& function : source->definitions) {
            const std::string name = loose_name(function.name);
            const bool takes_place = parameter_names(*source, function).size() == 2 &&
                                     count_parameters(*source, function, {"float", "double"}) == 2;
            const int claim = names_bilinear(name) || contains(name, "linear")     ? 2
                              : name.starts_with("getcolor") && name != "getcolor" ? 1
                                                                                   : 0;
            if ((is_of_texture || is_qualified(*source, function)) && takes_place &&
                claim > best.first) {
                best = {claim, function.name};
            }
        }
    }
    return best.second;
}

/// The triangle that `draw` hands on. The course paints its corners all alike, so they are painted
/// again.
std::vector<Rerouted> triangles_handed_on(const Sources& sources) {
    std::vector<Rerouted> reroutes;
    for (const Source* source : sources) {
        for (const Mention& call : mentions_of(
                 *source, [](const std::string& name) { return name.starts_with("rasterize"); })) {
            const Definition* caller = definition_at(*source, token_at(*source, call.token).begin);
            if (caller != nullptr && caller->name == "draw" && !call.arguments.empty() &&
                lone_token(*source, call.arguments[0])) {
                reroutes.push_back({source, call.arguments[0], "repainted"});
            }
        }
    }
    return reroutes;
}

BuildPlan plan_in_course(const Submission& submission, const Sources& units) {
    BuildPlan plan{units, {}};
    add_companions(submission, plan.units, kPhong);
    for (const char* function : {kFill, kProjection}) {
        if (unit_with(submission, plan.units, function) != nullptr) {
            continue;
        }
        const Sources others =
            neighbours_with(submission, submission.closure(plan.units), function, kPhong);
        const Source* unit = likeliest_unit(others, [&](const Source* source) {
            return std::pair(!definitions_of(*source, function).empty(),
                             shared_folders(source->name, units[0]->name));
        });
        if (unit != nullptr && !definitions_of(*unit, function).empty()) {
            plan.units.push_back(unit);
        }
    }
    const Sources sources = submission.closure(plan.units);
    const auto want = [&](const std::string& name, const char* forms, bool may_be_absent) {
        plan.wanted.push_back({.name = name,
                               .forms = forms,
                               .is_bonus = may_be_absent,
                               .unit = unit_with(submission, plan.units, name)});
    };
    for (const char* shader : kShaders) {
        want(shader, "ShaderForms", true);
    }
    want(kFill, "RasterizerForms", false);
    want(kProjection, "ProjectionForms", true);
    plan.wanted.back().is_dispensable = true;
    const char* scope = std::ranges::any_of(sources, declares_texture) ? "Texture" : "";
    const auto want_sampler = [&](const std::string& name) {
        want(name, "MethodForms", true);
        plan.wanted.back().is_official = false;
        plan.wanted.back().scope = scope;
    };
    const std::string bonus = sampler_in(sources);
    if (bonus != kNearest) {
        want_sampler(kNearest);
        plan.wanted.back().is_dispensable = true;
    }
    // Last, where find_functions looks for its name.
    want_sampler(bonus);
    plan.also_called = rasterizer_members();
    plan.rerouted = triangles_handed_on(sources);
    return plan;
}

}  // namespace

BuildPlan plan_for(const Submission& submission, const Sources& units) {
    if (!has_our_header(submission.closure(units), "shading.hpp")) {
        return plan_in_course(submission, units);
    }
    BuildPlan plan{units,
                   {{kInterpolation, "InterpolationForms"}, {kBilinear, "SamplerForms", true}},
                   "shading.hpp"};
    for (const char* shader : kShaders) {
        plan.wanted.push_back({shader, "ShaderForms"});
    }
    return plan;
}

Callables find_functions(const Submission& submission, Toolchain& toolchain, const BuildPlan& plan,
                         const Library& library) {
    Callables callables = find_by_name(submission, toolchain, plan, library);
    auto& functions = callables.functions;
    if (!plan.wants(kFill)) {
        functions[kInterpolation].traits.is_in_handout = true;
        return callables;
    }
    const std::string sampler = plan.wanted.back().name;
    std::erase_if(callables.notes, [&](const Note& note) {
        return is_one_of(note.function, {kProjection, kNearest, sampler});
    });
    // A shader under another name is for a person to find.
    for (const char* shader : kShaders) {
        if (functions[shader].mode.empty() && !has(callables.notes, shader, &Note::function)) {
            callables.notes.push_back({"uncallable",
                                       say("note.not_as_declared", {std::string(shader)}),
                                       Doubt::always, shader});
        }
    }
    functions[kInterpolation] = functions[kFill];
    // The course gives it ready-made.
    functions[kNearest].where = "";
    functions[kBilinear] = functions[sampler];
    if (!is_one_of(sampler, {kBilinear, kNearest})) {
        functions.erase(sampler);
    }
    const Sources with_main = units_with_main(submission, plan.units, kPhong);
    const Sources program = with_main.empty() ? library.sources : submission.closure(with_main);
    functions[kProjection].traits.own_arguments = projection_arguments(program);
    append(callables.notes,
           notes_on_text(program, sampler == kNearest || functions[kBilinear].mode.empty()));
    return callables;
}

}  // namespace rasterlab::assignment3
