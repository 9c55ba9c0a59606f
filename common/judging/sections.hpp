#pragma once

#include "common/judging/evidence.hpp"

/// How every report arranges causes and findings.
namespace rasterlab {

struct Section {
    /// Null for the findings that no cause explains.
    const Cause* cause;
    std::vector<const Finding*> findings;
};

/// Each cause, with the findings that no earlier one explains, and then the rest.
std::vector<Section> sections_of(const Evidence& evidence);

/// What to say below a cause's lines: what else it explains or goes with, and whether it is proven.
Text remarks_on(const Section& section, const Evidence& evidence);

/// Its message, and its place if that is told.
Text cause_in_brief(const Cause& cause);

/// One paragraph, for a gradebook's comment.
Text feedback_in_brief(const Evidence& evidence);

}  // namespace rasterlab
