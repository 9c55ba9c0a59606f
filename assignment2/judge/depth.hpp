#pragma once

#include "assignment2/judge/coverage.hpp"

namespace rasterlab::assignment2 {

/// Of the drawings of `ProbeSet::overlapping` and `hidden`. Only pixels well within both triangles
/// count, so the way of sampling does not matter. Nothing if too few of those were drawn to tell.
std::optional<Faults> judge_depth(const Drawing& drawing, const Drawing& hidden,
                                  const Coverage& coverage);

}  // namespace rasterlab::assignment2
