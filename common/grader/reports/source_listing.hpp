#pragma once

#include "common/grader/reports/html.hpp"
#include "common/judging/evidence.hpp"

namespace rasterlab {

/// The report's fields for the graded code, with its causes marked, and for the list of files.
PageFields contents_fields(const Evidence& evidence, Language language);

/// The id of that line of that file in the report.
std::string line_anchor(const Evidence& evidence, const std::string& file, size_t line);

}  // namespace rasterlab
