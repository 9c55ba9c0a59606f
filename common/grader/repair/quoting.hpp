#pragma once

#include <optional>

#include "common/grader/repair/proposal.hpp"
#include "common/judging/evidence.hpp"

namespace rasterlab {

constexpr size_t kMaxQuotedLines = 3;

/// From the start of the statement that is on this line, since of one over several lines the
/// compiler may name any. Nothing if the file has no such line.
std::optional<repair::Span> start_of_statement(const Source& source, int line);

/// The first lines that the marks fall on, in the file's order. A mark is cut at its line's end.
std::vector<QuotedLine> quote_lines(const Source& source, const std::vector<repair::Span>& marks);

/// Makes the replacements of source number `file`, whose places are in its `source_text`. The line
/// ends stay.
std::string patched_text(const std::string& text, int file,
                         std::vector<repair::Replacement> replacements);

/// The lines that the replacements change, each as "- old" and "+ new".
Strings changed_lines(const Sources& sources, const std::vector<repair::Replacement>& replacements);

/// With its lines, and its fix as they would change. It is not yet verified.
Cause quoted_cause(const Sources& sources, const repair::ProposedCause& proposed);

}  // namespace rasterlab
