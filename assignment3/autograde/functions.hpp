#pragma once

#include "assignment3/judge/assess.hpp"
#include "common/grader/pipeline/callables.hpp"

/// Finding the answer's functions, in the handout's layout or the course's.
namespace rasterlab::assignment3 {

/// Only the course's layout has one.
constexpr const char* kProjection = "get_projection_matrix";

BuildPlan plan_for(const Submission& submission, const Sources& units);

/// In the course's layout, the rasterizer is there as `kInterpolation` too.
Callables find_functions(const Submission& submission, Toolchain& toolchain, const BuildPlan& plan,
                         const Library& library);

}  // namespace rasterlab::assignment3
