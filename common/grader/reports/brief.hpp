#pragma once

#include "common/judging/result.hpp"

/// Feedback for a platform that has only a plain box to show it in.
namespace rasterlab {

/// One paragraph, for a gradebook's comment.
Text feedback_in_brief(const Evidence& evidence);

/// Just these findings of the result and their causes, with no layout.
std::string findings_text(const Result& result, const std::set<std::string>& ids,
                          Language language);

}  // namespace rasterlab
