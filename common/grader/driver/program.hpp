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

/// Adds the files that bear the name of an included header, as Triangle.cpp does. The linker would
/// ask for them anyway, at the cost of compiling everything again.
void add_companions(const Submission& submission, Sources& units, const std::string& answer);

/// Whether they include a handout's header of this name, and so are not in the course's layout.
bool has_our_header(const Sources& sources, const std::string& name);

/// A global variable that the function uses, and that code besides the plan's official functions
/// may set. Empty if there is none.
std::string shared_variable(const Library& library, const BuildPlan& plan,
                            const std::string& function);

}  // namespace rasterlab
