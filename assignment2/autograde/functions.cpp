#include "assignment2/autograde/functions.hpp"

#include <algorithm>

#include "assignment2/judge/fault.hpp"
#include "common/grader/driver/driver.hpp"
#include "common/grader/driver/program.hpp"
#include "common/grader/intake/choose.hpp"
#include "common/grader/source/mentions.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

std::string name_as_written(const Sources& sources, const std::string& function) {
    for (const Source* source : sources) {
        for (const Definition* definition : definitions_of(*source, function)) {
            return definition->name;
        }
    }
    return function;
}

bool speaks_of_supersampling(const Source* source) {
    const auto names_it = [](const std::string& word) {
        return contains(word, "msaa") || contains(word, "ssaa") || contains(word, "supersampl");
    };
    return !mentions_of(*source, names_it).empty();
}

/// Whether `main` knows of supersampling, and reads the keyboard or looks into its arguments.
bool takes_choices(const Source* source) {
    return defines_main(source) && speaks_of_supersampling(source) &&
           (has_phrase(*source, {"cin"}) || has_phrase(*source, {"scanf"}) ||
            has_phrase(*source, {"switch"}) || has_phrase(*source, {"key", "=", "="}) ||
            has_phrase(*source, {"argv", "[", "2"}) || has_phrase(*source, {"argv", "[", "i"}) ||
            has_phrase(*source, {"]", ")", "=", "="}) || has_phrase(*source, {"strcmp"}));
}

Traits traits_of(const BuildPlan& plan, const Sources& sources) {
    const auto is_unwritten = [](const Source* source) {
        const auto defines = [&](const char* name) {
            return !definitions_of(*source, name).empty();
        };
        return (!defines(kFillFunction) && !defines(kInsideFunction)) ||
               (defines(kFillFunction) && is_starter(*source, {kFillFunction, kInsideFunction}));
    };
    return {.is_run_by_main = true,
            .is_untouched = std::ranges::all_of(sources, is_unwritten),
            .may_assume_size = driver::may_assume_size(sources, plan.rerouted),
            .mentions_bonus = std::ranges::any_of(sources, speaks_of_supersampling),
            .takes_choices = std::ranges::any_of(sources, takes_choices)};
}

}  // namespace

BuildPlan plan_for(const Submission& submission, const Sources& units) {
    if (has_our_header(submission.closure(units), "triangles.hpp")) {
        return {units,
                {{kFillFunction, "DrawingForms"},
                 {kInsideFunction, "InsideForms"},
                 {kProjectionFunction, "ProjectionForms"},
                 {kBonusFunction, "DrawingForms", true}},
                "triangles.hpp"};
    }
    BuildPlan plan{units_with_main(submission, units, kFillFunction), {}};
    plan.units = plan.units.empty() ? units : plan.units;
    add_companions(submission, plan.units, kFillFunction);
    const Sources sources = submission.closure(plan.units);
    plan.wanted = {{"main", "MainForms"},
                   {name_as_written(sources, kProjectionFunction), "ProjectionForms", true}};
    plan.rerouted = driver::reroutes_in(sources);
    if (std::ranges::any_of(sources,
                            [&](const Source* one) { return submission.is_supplied(*one); })) {
        plan.doubt = tell("note.own_headers_missing");
    }
    return plan;
}

Callables find_functions(const Submission& submission, Toolchain& toolchain, const BuildPlan& plan,
                         const Library& library) {
    Callables callables = find_by_name(submission, toolchain, plan, library);
    auto& functions = callables.functions;
    if (plan.wants("main")) {
        // The pictures decide whether a person is needed, and `examine` says why.
        callables.notes.clear();
        if (!plan.doubt.empty()) {
            callables.notes.push_back({"own_headers_missing", plan.doubt, Doubt::if_points_lost});
        }
        functions = {{kFillFunction,
                      {functions["main"].mode, location_in(library.sources, kFillFunction),
                       traits_of(plan, library.sources)}},
                     {kProjectionFunction, functions[plan.wanted[1].name]}};
        // The same program draws the bonus.
        functions[kBonusFunction].mode = functions[kFillFunction].mode;
    }
    add_once(callables.notes, note_on_unset_sum(library.sources));
    for (const char* name : {kInsideFunction, kBonusFunction}) {
        functions.try_emplace(name);
    }
    return callables;
}

}  // namespace rasterlab::assignment2
