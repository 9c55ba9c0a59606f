#pragma once

#include "common/grader/classroom/roster/entrant.hpp"
#include "common/grader/pipeline/steps.hpp"

/// Grading what a person points to, in place of what the grader would choose.
namespace rasterlab {

/// The source files and folders of the submission whose path is this, or failing that ends in it.
Strings paths_meant(const std::string& path, const Entrant& entrant,
                    const std::string& name_encoding);

/// A copy that is one source file takes its original's place among the student's other files. A
/// folder or an archive is the whole submission.
Built build_patched(const Assignment& assignment, Toolchain& toolchain, const Entrant& entrant,
                    const fs::path& copy, BuildOptions options);

}  // namespace rasterlab
