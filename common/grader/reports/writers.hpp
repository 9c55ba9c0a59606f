#pragma once

#include "common/judging/text_report.hpp"

/// One result, in each form that a reader may want.
namespace rasterlab {

constexpr int kResultFormat = 1;

std::string result_json(const Result& result, Language language);

/// One page, with its style and pictures inside it.
std::string result_html(const Result& result, Language language);

}  // namespace rasterlab
