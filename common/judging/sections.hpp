#pragma once

#include "common/judging/result.hpp"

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

std::string result_text(const Result& result, Language language, bool is_coloured);

/// Just these findings of the result and their causes, as plain text.
std::string findings_text(const Result& result, const std::set<std::string>& ids,
                          Language language);

}  // namespace rasterlab
