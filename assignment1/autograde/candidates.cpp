#include "assignment1/autograde/candidates.hpp"

#include <algorithm>

#include "assignment1/autograde/own_view.hpp"
#include "assignment1/judge/messages.hpp"
#include "common/grader/source/functions.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr size_t kMaxWanted = 16;

/// As calling.hpp names them.
std::string forms_of(Function function) {
    return std::array{"ModelForms", "RotationForms", "ProjectionForms"}.at(
        static_cast<size_t>(function));
}

/// By its name, or else because it takes a vector and one thing more. What it returns then decides.
bool may_be_bonus(const Source& source, const Definition& definition) {
    const size_t count = parameter_names(source, definition).size();
    const std::string_view returned = return_type(source, definition);
    if (count < 2 || returned == "void") {
        return false;
    }
    return is_near_bonus(definition.name) || (count == 2 && returned == "Matrix4f" &&
                                              mentions(source, definition.signature(), "Vector3f"));
}

void want(BuildPlan& plan, const std::string& name, Function function) {
    const Wanted wanted{name, forms_of(function), function == Function::rotation,
                        name == function_name(function)};
    if (plan.wanted.size() < kMaxWanted &&
        std::ranges::none_of(plan.wanted, [&](const Wanted& other) {
            return other.name == name && other.forms == wanted.forms;
        })) {
        plan.wanted.push_back(wanted);
    }
}

}  // namespace

bool is_near_bonus(const std::string& name) {
    const std::string lowered = lower_case(name);
    return contains(lowered, "rot") || contains(lowered, "rodrig") || contains(lowered, "axis") ||
           contains(lowered, "model");
}

BuildPlan plan_for(const Submission& submission, const Sources& units) {
    BuildPlan plan{.units = units,
                   .wanted = {},
                   .interface_header = "transforms.hpp",
                   .drawing_classes = {"rst::rasterizer", "Triangle"},
                   .rarer_words = {"transpose", "inverse", "block", "topLeftCorner", "row", "col",
                                   "cross", "Matrix3f", "Vector4f", "AngleAxisf", "Affine3f"}};
    Sources sources = submission.closure(units);
    std::erase_if(sources, [&](const Source* source) { return submission.is_supplied(*source); });
    for (const Function function : kFunctions) {
        want(plan, function_name(function), function);
        for (const Source* source : sources) {
            for (const Definition* definition : definitions_of(*source, function_name(function))) {
                want(plan, definition->name, function);
            }
        }
    }
    for (const Source* source : sources) {
        for (const Definition& definition : source->definitions) {
            if (plan.wanted.size() < kMaxWanted && may_be_bonus(*source, definition)) {
                want(plan, definition.name, Function::rotation);
            }
        }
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
        if (function == Function::model && entry.form > 0) {
            candidate.notes.push_back({"model_takes_axis", tell("note.model_takes_axis")});
        } else if (function == Function::rotation && entry.form > 0) {
            candidate.notes.push_back({"swapped", tell("note.swapped", {wanted.name})});
        }
    }
    return candidates;
}

}  // namespace rasterlab::assignment1
