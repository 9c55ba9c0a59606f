#pragma once

#include "common/assignment/evidence.hpp"
#include "common/repair/proposal.hpp"

namespace rasterlab {

constexpr size_t kMaxQuotedLines = 3;

/// The first lines that the marks fall on, in the file's order. A mark is cut at its line's end.
std::vector<QuotedLine> quote_lines(const Source& source, const std::vector<repair::Span>& marks);

/// The lines that the replacements change, each as "- old" and "+ new".
std::vector<std::string> changed_lines(const std::vector<const Source*>& sources,
                                       const std::vector<repair::Replacement>& replacements);

}  // namespace rasterlab
