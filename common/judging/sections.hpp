#pragma once

#include "common/judging/result.hpp"

/// How every report arranges causes and findings.
namespace rasterlab {

struct Section {
    /// Null for a finding that no cause explains.
    const Cause* cause;
    std::vector<const Finding*> findings;
};

/// Each cause, with the findings that no earlier one explains, and then each other finding alone.
std::vector<Section> sections_of(const Evidence& evidence);

/// What to say below a cause's lines: what else it explains or goes with, and whether it is proven.
Text remarks_on(const Section& section, const Evidence& evidence);

/// A few words for the finding with this id, such as "Depth test: not interpolated".
Text finding_title(const std::string& id, const std::map<std::string, Text>& words);

/// That title and whether it is waived, or for unwritten code the step that is still to do.
Text title_of(const Finding& finding, const Result& result);

/// The step that is about the finding's function, or null.
const Step* step_of(const Finding& finding, const Result& result);

/// As a compiler's messages are ranked.
enum class Severity { note, warning, error };

/// An error if it costs required points, and a warning if it costs only the bonus. What is waived
/// or still to do is a note.
Severity severity_of(const Finding& finding, const Result& result);
Severity severity_of(const Section& section, const Result& result);

}  // namespace rasterlab
