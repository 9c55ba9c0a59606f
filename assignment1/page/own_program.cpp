#include "assignment1/page/own_program.hpp"

#include "assignment1/autograde/choice/choice.hpp"
#include "assignment1/judge/messages.hpp"
#include "assignment1/page/main_values.hpp"
#include "assignment1/page/messages.hpp"
#include "common/grader/source/functions.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr size_t kMostArguments = 12;

using Passed = std::vector<std::optional<repair::Value>>;

/// The assignment's numbers go to the number parameters from that place on. Nothing if there are
/// too few of those, or another parameter's value is not known.
std::optional<Way> with_slots(Function function, Way way, const Passed& values, size_t place) {
    const repair::Program& program = *way.program;
    size_t next = function == Function::projection ? 0 : 3;
    bool wants_axis = function == Function::rotation;
    for (size_t i = 0; i < values.size(); ++i) {
        const repair::Variable& parameter =
            program.variables[program.routines[way.routine].parameters[i]];
        if (i >= place && next < 4 && can_take(parameter, Slot::Takes::number)) {
            way.slots.push_back({Slot::Takes::number, next++});
        } else if (wants_axis && can_take(parameter, Slot::Takes::axis)) {
            way.slots.push_back({Slot::Takes::axis});
            wants_axis = false;
        } else if (values[i]) {
            way.slots.push_back({Slot::Takes::value, 0, *values[i]});
        }
    }
    return way.slots.size() == values.size() && next == 4 ? std::optional(way) : std::nullopt;
}

/// Unknown unless every call's are known, and all have one sign.
Planes planes_passed(const Way& way) {
    std::set<Planes> seen;
    for (const Mention& call : calls_of(way.source(), way.name)) {
        for (size_t i = 0; i < way.slots.size(); ++i) {
            if (way.slots[i].takes != Slot::Takes::number || way.slots[i].number < 2) {
                continue;
            }
            const std::optional<repair::Value> plane =
                i < call.arguments.size() ? value_passed(way.source(), call, i) : std::nullopt;
            const Planes sign = plane && plane->number() < 0 ? Planes::negative : Planes::positive;
            seen.insert(plane ? sign : Planes::unknown);
        }
    }
    return seen.size() == 1 ? *seen.begin() : Planes::unknown;
}

}  // namespace

bool depends_on_main(const Way& way) {
    const Source& source = way.source();
    const std::vector<repair::Routine>& routines = way.program->routines;
    // What has been read changes no global variable, or it would have been refused.
    const auto is_in_unread_function = [&](const Mention& mention) {
        const Definition* around = definition_at(source, token_at(source, mention.token).begin);
        return around != nullptr && !has(kFunctions, around->name, function_name) &&
               !has(routines, around->name, &repair::Routine::name);
    };
    const auto may_be_set_elsewhere = [&](const repair::Routine& global) {
        return global.may_change &&
               std::ranges::any_of(mentions_of(source, global.name), is_in_unread_function);
    };
    return way.slots.size() < routines[way.routine].parameters.size() ||
           std::ranges::any_of(routines, may_be_set_elsewhere);
}

std::optional<Way> right_way_from_main(Function function, const Way& bare) {
    const size_t count = bare.program->routines[bare.routine].parameters.size();
    for (const Mention& call : calls_of(bare.source(), bare.name)) {
        Passed values;
        while (call.arguments.size() == count && count <= kMostArguments && values.size() < count) {
            values.push_back(value_passed(bare.source(), call, values.size()));
        }
        // The assignment's numbers may stand anywhere among the function's own.
        for (size_t place = 0; place < values.size(); ++place) {
            std::optional<Way> way = with_slots(function, bare, values, place);
            std::vector<repair::Unread> doubts;
            if (way && function == Function::projection) {
                settle_planes(*way, doubts);
            }
            if (way && findings_of(function, *way, doubts).empty() && doubts.empty()) {
                way->notes.push_back(
                    {"arguments_from_main", tell("note.arguments_from_main", {way->name})});
                return way;
            }
        }
    }
    return std::nullopt;
}

void settle_planes(Way& projection, std::vector<repair::Unread>& unread) {
    const auto faults = [&](const Way& way) {
        return faults_in(findings_of(Function::projection, way, unread));
    };
    Way negated = projection;
    negated.negates_planes = true;
    Planes planes = literal_planes({&projection.source()});
    if (planes == Planes::positive || faults(negated) >= faults(projection)) {
        return;
    }
    planes = planes == Planes::unknown ? planes_passed(projection) : planes;
    if (planes == Planes::negative) {
        projection = negated;
        projection.notes.push_back({"negative_planes", tell("note.negative_planes")});
    } else if (planes == Planes::unknown) {
        unread.push_back({projection.place(), tell_page("page.planes_unknown", {projection.name})});
    }
}

}  // namespace rasterlab::assignment1
