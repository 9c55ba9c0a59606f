#pragma once

#include <stdexcept>

#include "common/grader/compile/attempt.hpp"

namespace rasterlab {

struct CompileError : std::runtime_error {
    CompileError(const Text& what_happened, const std::string& errors, const Text& why_unsure,
                 const CompilerMessage& at_its_place = {})
        : std::runtime_error(errors),
          summary(what_happened),
          doubt(why_unsure),
          first(at_its_place) {}
    Text summary;
    /// Why the code may have built on the student's machine all the same. Empty if it cannot have.
    Text doubt;
    CompilerMessage first;
};

/// Compiles and links, confined, in one way after another, each slower than the last and closer to
/// how its author built it. Throws CompileError once no way is left, Rejection
/// past a limit, and GraderError for a fault of the machine. Code that has been built before needs
/// `only` the way that worked.
Library build_library(Toolchain& toolchain, const Submission& submission, const BuildPlan& plan,
                      const std::optional<Attempt>& only = {});

}  // namespace rasterlab
