#pragma once

#include <stdexcept>

#include "common/grader/kit.hpp"
#include "common/grader/staging.hpp"

namespace rasterlab {

struct CompileError : std::runtime_error {
    CompileError(const Text& what_happened, const std::string& errors)
        : std::runtime_error(errors), summary(what_happened) {}
    Text summary;
};

struct Library {
    /// A shared object, for the runner of the toolchain's fast kit.
    std::string bytes;
    /// For each probe, whether its function was compiled and takes those arguments.
    std::vector<bool> callable;
    /// Every file that went into it.
    std::vector<const Source*> sources;
};

/// Compiles and links, confined. If the plan's units use something that another of the student's
/// files defines, that file is added. Throws CompileError, or Rejection past a limit.
Library build_library(Toolchain& toolchain, Submission& submission, BuildPlan plan);

}  // namespace rasterlab
