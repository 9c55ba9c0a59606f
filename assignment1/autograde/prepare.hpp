#pragma once

#include "assignment1/judge/calls.hpp"
#include "common/assignment/assignment.hpp"

namespace rasterlab::assignment1 {

/// Finds the three functions in a submission and compiles them.
void prepare(Submission& submission, Toolchain& toolchain, Built& built);

/// Gives a way to call what `prepare` built. Whatever it prints is added to `printed`, if given.
Caller open_functions(const Built& built, Toolchain& toolchain, std::string* printed = nullptr);

/// The file and line of the function that was graded.
std::string location_of(const Built& built, Function function);

}  // namespace rasterlab::assignment1
