#pragma once

#include <string>
#include <vector>

#include "common/text/text.hpp"

namespace rasterlab {

/// One mistake, evidence first. It never holds the answer.
struct Finding {
    std::string id;
    std::string call;
    Text measured;
    Text due;
    Text cause;
    /// The file and line of the function, where known.
    std::string where = {};
};

/// Something worth knowing that is not a mistake.
struct Note {
    std::string id;
    Text text;
    /// The grade rests on a guess that the course staff should check.
    bool needs_attention = false;
};

struct FindingLine {
    Text label;
    Text value;
};

/// The parts of a finding that are not empty, in the order that every report shows them.
std::vector<FindingLine> lines_of(const Finding& finding);

/// Those parts as plain text, one to a line.
std::string finding_message(const Finding& finding, Language language);

}  // namespace rasterlab
