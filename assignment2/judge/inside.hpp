#pragma once

#include "assignment2/judge/fault.hpp"
#include "assignment2/judge/work.hpp"

namespace rasterlab::assignment2 {

/// Calls the handout's inside test by itself, so that it earns its points before any fill is
/// written.
std::optional<Fault> judge_inside(const Caller& call, const Probes& probes);

}  // namespace rasterlab::assignment2
