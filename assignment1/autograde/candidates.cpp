#include "assignment1/autograde/candidates.hpp"

#include <algorithm>

#include "assignment1/autograde/own_view.hpp"
#include "assignment1/judge/messages.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

/// As calling.hpp names them.
std::string forms_of(Function function) {
    return std::array{"ModelForms", "RotationForms", "ProjectionForms"}.at(
        static_cast<size_t>(function));
}

}  // namespace

BuildPlan plan_for(const Submission& submission, const Sources& units) {
    BuildPlan plan{.units = units,
                   .wanted = {},
                   .interface_header = "transforms.hpp",
                   .drawing_classes = {"rst::rasterizer", "Triangle"},
                   .rarer_words = {"transpose", "inverse", "block", "topLeftCorner", "row", "col",
                                   "cross", "Matrix3f", "Vector4f", "AngleAxisf", "Affine3f"}};
    Sources sources = submission.closure(units);
    std::erase_if(sources, [&](const Source* source) { return submission.is_supplied(*source); });
    for (const auto& [name, function] : names_to_try(sources)) {
        plan.wanted.push_back({name, forms_of(function), function == Function::rotation,
                               name == function_name(function)});
    }
    if (std::ranges::any_of(sources, [](const Source* one) {
            return has(one->definitions, kViewFunction, &Definition::name);
        })) {
        plan.wanted.push_back({kViewFunction, "ViewForms", true, false, true});
    }
    return plan;
}

bool is_wanted_as(const Wanted& wanted, Function function) {
    return forms_of(function) == wanted.forms;
}

std::vector<Candidate> candidates_for(Function function, const BuildPlan& plan,
                                      const Library& library) {
    std::vector<Entry> entries = library.entries;
    std::ranges::stable_sort(
        entries, [](const Entry& a, const Entry& b) { return a.probe.wanted < b.probe.wanted; });
    std::vector<Candidate> candidates;
    for (const Entry& entry : entries) {
        const Wanted& wanted = plan.wanted[entry.probe.wanted];
        if (!is_wanted_as(wanted, function)) {
            continue;
        }
        Candidate& candidate = candidates.emplace_back(
            Candidate{{kAnswerLibrary, "call", entry.symbol},
                      wanted.name,
                      location_in(library.sources, wanted.name, entry.probe.scope)});
        candidate.notes = notes_on_form(function, wanted.name, entry.form);
    }
    return candidates;
}

}  // namespace rasterlab::assignment1
