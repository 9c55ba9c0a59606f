#pragma once

#include "common/judging/result.hpp"

namespace rasterlab {

std::string result_text(const Result& result, Language language, bool is_coloured);

/// Just these findings of the result and their causes, as plain text.
std::string findings_text(const Result& result, const std::set<std::string>& ids,
                          Language language);

}  // namespace rasterlab
