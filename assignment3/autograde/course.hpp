#pragma once

#include "assignment3/judge/assess.hpp"

namespace rasterlab::assignment3 {

/// A submission in the course's layout. `own_arguments` are those that `main` gives its projection,
/// if they are known.
Work work_in_course(const Caller& call, const std::vector<std::vector<float>>& own_arguments);

}  // namespace rasterlab::assignment3
