#include "common/grader/scoring/hints.hpp"

#include <algorithm>
#include <iostream>

namespace rasterlab {

std::optional<Hints> hints_named(std::string_view name) {
    const auto found = std::ranges::find(kHintNames, name);
    return found == kHintNames.end()
               ? std::nullopt
               : std::optional(static_cast<Hints>(found - kHintNames.begin()));
}

Hints hints_in_force(std::optional<Hints> asked, std::optional<Hints> cap) {
    if (asked && cap && *asked > *cap) {
        std::cerr << "warning: the rubric's hints stop at \""
                  << kHintNames[static_cast<size_t>(*cap)] << "\", so --hints can tell no more\n";
    }
    return std::min(asked.value_or(cap.value_or(Hints::line)), cap.value_or(Hints::fix));
}

Evidence as_told(Evidence evidence, Hints hints) {
    if (hints < Hints::cause) {
        evidence.causes.clear();
    }
    if (hints < Hints::line) {
        // This one says nothing but its place.
        std::erase_if(evidence.causes, [](const Cause& cause) { return cause.id == "stops_here"; });
        for (Finding& finding : evidence.findings) {
            finding.place = {};
        }
    }
    for (Cause& cause : evidence.causes) {
        if (hints < Hints::line) {
            cause.file.clear();
            cause.lines.clear();
        }
        if (hints < Hints::fix) {
            cause.fix.clear();
        }
        // A finding's own hint is a guess from the numbers, which a proven cause replaces.
        for (Finding& finding : evidence.findings) {
            if (cause.verified && has(cause.explains, finding.id)) {
                finding.hint = {};
            }
        }
    }
    for (MatrixPair& pair : evidence.matrices) {
        if (hints < Hints::fix) {
            pair.expected.clear();
        }
    }
    return evidence;
}

}  // namespace rasterlab
