#pragma once

#include "common/text/flags.hpp"

namespace rasterlab::assignment1 {

/// `rasterlab preview` has those of Rasterizer, after a submission's path.
std::vector<Flag> viewer_flags(bool takes_submission);

std::string viewer_help(bool takes_submission, Language language);

}  // namespace rasterlab::assignment1
