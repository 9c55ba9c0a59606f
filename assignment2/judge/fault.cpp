#include "assignment2/judge/fault.hpp"

#include <algorithm>

#include "assignment2/judge/describe.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

/// The calls that drew in the pixel's tile, in order.
Text calls_near(const Witness& witness) {
    Text calls;
    for (const Probe& probe : witness.drawing.probes) {
        if (probe.shares_tile_with(witness.pixel)) {
            const Text call = describe_shape(probe.shape());
            calls = calls.empty() ? call : tell("call.then", {calls, call});
        }
    }
    return calls;
}

}  // namespace

void add_fault(Faults& faults, Fault fault) {
    for (Fault& known : faults) {
        if (known.finding.id == fault.finding.id) {
            append(known.spoils, fault.spoils);
            return;
        }
    }
    faults.push_back(std::move(fault));
}

Fault fault_at(const Witness& witness, Mistake mistake, std::vector<Skill> spoils,
               std::vector<Text> arguments) {
    const Strings parts = split(mistake.key, '.');
    const Pixel pixel = witness.pixel;
    arguments.insert(arguments.begin(),
                     tell("pixel.is", {describe_pixel(pixel),
                                       describe_colour(witness.drawing.picture.at(pixel))}));
    const Rgb due = due_colour(witness.drawing.probes, pixel, witness.due);
    Finding finding{parts[0] + "." + parts[1],
                    calls_near(witness),
                    format_message(*mistake.measured, arguments),
                    tell("pixel.is", {describe_pixel(pixel), describe_colour(due)}),
                    format_message(*mistake.hint),
                    std::ranges::all_of(spoils, is_bonus) ? kBonusFunction : kFillFunction};
    finding.does_nothing = finding.id == "coverage.nothing_drawn";
    Spot spot{witness.drawing.probes, pixel, {witness.due, kQuarters}};
    if (witness.theirs && !has(spoils, Skill::centres) && !has(spoils, Skill::samples)) {
        spot.patterns.push_back(*witness.theirs);
    }
    return {finding, std::move(spoils),
            proof_of(witness.drawing, pixel, witness.theirs, witness.due), mistake.key, spot};
}

Fault fault_of_run(const std::string& topic, const std::string& function, const RunEnd& end,
                   std::vector<Skill> spoils) {
    return {finding_of_failure(topic, function, end, tell("crashed.hint")), std::move(spoils)};
}

}  // namespace rasterlab::assignment2
