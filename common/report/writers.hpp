#pragma once

#include <set>

#include "common/score/result.hpp"

/// One result, in each form that a reader may want.
namespace rasterlab {

constexpr int kResultFormat = 1;

std::string result_json(const Result& result, Language language);

/// One page, with its style and pictures inside it.
std::string result_html(const Result& result, Language language);

std::string result_text(const Result& result, Language language, bool is_coloured);

/// Just these findings of the result and their causes, as plain text.
std::string findings_text(const Result& result, const std::set<std::string>& ids,
                          Language language);

}  // namespace rasterlab
