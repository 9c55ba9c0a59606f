#include "common/grader/scoring/hints.hpp"

#include <algorithm>
#include <iostream>

namespace rasterlab {
namespace {

bool is_only_a_place(const Cause& cause) {
    return cause.id == "stops_here";
}

}  // namespace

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
        std::erase_if(evidence.causes, is_only_a_place);
    }
    for (Cause& cause : evidence.causes) {
        if (hints < Hints::line) {
            cause.file.clear();
            cause.lines.clear();
        }
        if (hints < Hints::fix) {
            cause.fix.clear();
        }
        // A finding's own hint is a guess from the numbers, which a cause replaces.
        for (Finding& finding : evidence.findings) {
            if (!is_only_a_place(cause) && has(cause.explains, finding.id)) {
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
