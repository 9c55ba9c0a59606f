#pragma once

#include "common/grader/compile/attempt.hpp"

/// The student's program around a library that was built from their answer alone.
namespace rasterlab {

/// The other files of the sources' tree that have the name. One that defines `answer` as well
/// belongs to another program.
Sources neighbours_with(const Submission& submission, const Sources& sources,
                        const std::string& name, const std::string& answer);

/// The units, and the one with `main` if they lack it. None if there is no `main`.
Sources units_with_main(const Submission& submission, Sources units, const std::string& answer);

/// A global variable that the function uses, and that code besides the plan's official functions
/// may set. Empty if there is none.
std::string shared_variable(const Library& library, const BuildPlan& plan,
                            const std::string& function);

}  // namespace rasterlab
