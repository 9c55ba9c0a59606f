#pragma once

#include "assignment1/judge/calls.hpp"
#include "common/assignment/callables.hpp"

namespace rasterlab::assignment1 {

/// Settles how each of the three functions is called, and notes what the student should know of it.
Callables find_functions(const Submission& submission, Toolchain& toolchain, const BuildPlan& plan,
                         const Library& library);

/// The `Caller` for what `find_functions` found.
Caller confined_caller(const Runner& runner);

}  // namespace rasterlab::assignment1
