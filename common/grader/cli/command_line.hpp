#pragma once

#include "common/grader/pipeline/assignment.hpp"

namespace rasterlab {

/// The whole of the `rasterlab` program, for these assignments. Returns its exit status.
int run_command_line(int argc, char** argv, const std::vector<Assignment>& assignments);

}  // namespace rasterlab
