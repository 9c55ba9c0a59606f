#include "assignment1/autograde/choice/choice.hpp"

#include <array>

#include "assignment1/judge/messages.hpp"
#include "common/grader/source/directives.hpp"
#include "common/grader/source/functions.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr size_t kMaxNames = 16;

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

int weight_of(const Finding& finding) {
    const std::string suffix = finding.id.substr(finding.id.find('.') + 1);
    if (is_one_of(suffix, {"crashed", "timed_out", "not_finite", "not_implemented"})) {
        return kNoMatrix;
    }
    return is_one_of(suffix, {"not_a_rotation", "wrong_axis", "wrong_w_row"}) ? kAnotherMatrix : 1;
}

/// A declaration passes nothing, and so counts as the usual, positive planes.
Planes planes_at(const Source& source, const Mention& projection) {
    const std::vector<TokenRange>& arguments = projection.arguments;
    if (arguments.size() != 4) {
        return Planes::unknown;
    }
    if (declares_real_number(source, arguments[2])) {
        return Planes::positive;
    }
    const std::optional<int> sign = sign_of_number(source, arguments[2]);
    if (!sign || sign != sign_of_number(source, arguments[3])) {
        return Planes::unknown;
    }
    return *sign < 0 ? Planes::negative : Planes::positive;
}

/// Whether a parameter has the name that the assignment gives another.
bool is_reordered(const Strings& parameters) {
    const std::array<const char*, 4> due = {"fov", "aspect", "near", "far"};
    for (size_t i = 0; i < due.size() && parameters.size() == due.size(); ++i) {
        for (size_t other = 0; other < due.size(); ++other) {
            if (other != i && contains(lower_case(parameters[i]), due[other])) {
                return true;
            }
        }
    }
    return false;
}

/// Code that is written for another clip space has no slip, and a repair of it would only mislead.
bool may_follow_other_convention(const Finding& finding, const ClipSpace& space) {
    return (finding.id == "projection.mirrored" && space.y_sign < 0) ||
           (finding.id == "projection.wrong_depth" && space.depths != ClipSpace().depths);
}

repair::Measured measured(Function function, const Verdict& verdict, const ClipSpace& space) {
    repair::Measured measured = measured_of(function, verdict.answer);
    if (verdict.answer.outcome == Outcome::crashed) {
        measured.arguments.emplace_back(verdict.answer.fatal_call.begin(),
                                        verdict.answer.fatal_call.end());
    }
    measured.is_sought = !verdict.findings.empty() &&
                         std::ranges::none_of(verdict.findings, [&](const Finding& finding) {
                             return may_follow_other_convention(finding, space);
                         });
    return measured;
}

}  // namespace

bool is_near_bonus(const std::string& name) {
    const std::string lowered = lower_case(name);
    return contains(lowered, "rot") || contains(lowered, "rodrig") || contains(lowered, "axis") ||
           contains(lowered, "model");
}

std::vector<std::pair<std::string, Function>> names_to_try(const Sources& sources) {
    std::vector<std::pair<std::string, Function>> names;
    const auto add = [&](const std::string& name, Function function) {
        if (names.size() < kMaxNames && !has(names, std::pair(name, function))) {
            names.emplace_back(name, function);
        }
    };
    for (const Function function : kFunctions) {
        add(function_name(function), function);
        for (const Source* source : sources) {
            for (const Definition* definition : definitions_of(*source, function_name(function))) {
                add(definition->name, function);
            }
        }
    }
    for (const Source* source : sources) {
        for (const Definition& definition : source->definitions) {
            if (names.size() < kMaxNames && may_be_bonus(*source, definition)) {
                add(definition.name, Function::rotation);
            }
        }
    }
    return names;
}

int faults_in(const std::vector<Finding>& findings) {
    int faults = 0;
    for (const Finding& finding : findings) {
        faults += weight_of(finding);
    }
    return faults;
}

Planes literal_planes(const Sources& sources) {
    const std::string name = function_name(Function::projection);
    std::set<Planes> seen;
    for (const Source* source : sources) {
        for (const Mention& mention : mentions_of(*source, name)) {
            seen.insert(planes_at(*source, mention));
        }
        // A macro may make any call.
        if (macros_may_name(*source, name)) {
            seen.insert(Planes::unknown);
        }
    }
    if (seen.contains(Planes::negative)) {
        return Planes::negative;
    }
    return seen.contains(Planes::unknown) ? Planes::unknown : Planes::positive;
}

std::vector<Note> notes_on_form(Function function, const std::string& name, size_t form) {
    if (form == 0) {
        return {};
    }
    return {function == Function::model ? Note{"model_takes_axis", tell("note.model_takes_axis")}
                                        : Note{"swapped", tell("note.swapped", {name})}};
}

std::vector<Note> notes_on_definition(const Source& source, const Definition& definition) {
    std::vector<Note> notes;
    if (is_reordered(parameter_names(source, definition))) {
        notes.push_back(
            {"reordered", tell("note.reordered", {definition.name}), Doubt::if_points_lost});
    }
    if (const std::string matrix = printable(partly_set_matrix(source, definition));
        !matrix.empty()) {
        notes.push_back({"unset_entries", tell("note.unset_entries", {definition.name, matrix})});
    }
    return notes;
}

std::vector<repair::Measured> measured_for_search(const std::map<Function, Verdict>& verdicts,
                                                  const ClipSpace& space) {
    std::vector<repair::Measured> all;
    for (const Function function : kRequiredFirst) {
        const Verdict& verdict = verdicts.at(function);
        if (verdict.answer.outcome == Outcome::returned ||
            verdict.answer.outcome == Outcome::crashed) {
            all.push_back(measured(function, verdict, space));
        }
    }
    return all;
}

}  // namespace rasterlab::assignment1
