#pragma once

#include "common/student/project.hpp"

namespace rasterlab {

/// The whole of the self-check's `main`. It exits with 1 if required points are lost. Each rubric
/// item is a GoogleTest test, and any --gtest_ flag brings back GoogleTest's own report.
int run_self_check(int argc, char** argv, const Project& project, LinkedCall call);

}  // namespace rasterlab
