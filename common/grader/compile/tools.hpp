#pragma once

#include "common/grader/compile/kit.hpp"

/// Running the compiler and the linker, and telling the machine's failures from the student's.
namespace rasterlab {

/// Runs a compiler or one of binutils, confined. If it fails, throws GraderError for a fault of
/// the machine, and Rejection if the code is past a limit.
JobEnd run_tool(const Job& job, const Kit& kit);

/// Throws GraderError unless a file that is known to be right compiles, links and loads. A failure
/// with no place in the student's code is ours until this has passed.
void require_working(const Kit& kit);

/// Links with no shared libraries, which takes milliseconds. The runner supplies the rest when it
/// loads.
Strings link_command(const Kit& kit, const Strings& inputs, const std::string& library);

}  // namespace rasterlab
