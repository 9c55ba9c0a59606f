#pragma once

#include "assignment1/grading/calls.hpp"

namespace rasterlab::assignment1 {

/// The `Caller` for whichever three functions this program was linked with.
Answer call_linked(Function function, const std::vector<Arguments>& calls);

}  // namespace rasterlab::assignment1
