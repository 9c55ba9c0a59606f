#pragma once

#include "assignment3/judge/assess.hpp"
#include "common/grader/pipeline/callables.hpp"

/// Finding the answer's functions, in the handout's layout or the course's.
namespace rasterlab::assignment3 {

// Only the course's layout has these.
constexpr const char* kFill = "rasterize_triangle";
constexpr const char* kProjection = "get_projection_matrix";

BuildPlan plan_for(const Submission& submission, const Sources& units);

/// In the course's layout, the rasterizer goes under the name `kInterpolation`.
Callables find_functions(const Submission& submission, Toolchain& toolchain, const BuildPlan& plan,
                         const Library& library);

}  // namespace rasterlab::assignment3
