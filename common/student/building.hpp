#pragma once

#include "common/judging/evidence.hpp"
#include "common/student/project.hpp"

namespace rasterlab {

/// It changes at every save of the student's file.
std::string save_stamp(const Project& project);

/// Builds the programs that hold that save of the student's code, and prints nothing. The evidence
/// has the compiler's warnings, or if the build failed, that status and the first error.
Evidence build_answer(const Project& project, const std::string& stamp);

/// The same, from what a build printed. `text` is the student's file.
Evidence read_build_log(const std::string& log, bool has_succeeded, const std::string& text,
                        const Project& project);

}  // namespace rasterlab
