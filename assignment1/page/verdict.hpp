#pragma once

#include "assignment1/page/reading.hpp"
#include "common/judging/evidence.hpp"

namespace rasterlab::assignment1 {

/// The findings of a file that was wholly read, with a cause at each crash. It has no checks, since
/// the page gives no score.
Evidence judge_reading(const Reading& reading);

/// What the search finds, if the code is right once that is undone and it is read again. Nothing is
/// compiled, so none is verified. A page without the search has a stand-in that finds none.
std::vector<Cause> search_causes(const Reading& reading, const Evidence& evidence);

}  // namespace rasterlab::assignment1
