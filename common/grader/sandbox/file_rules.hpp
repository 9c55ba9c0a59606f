#pragma once

#include "common/grader/sandbox/descriptor.hpp"
#include "common/grader/sandbox/sandbox.hpp"

namespace rasterlab {

/// The version of Landlock that the kernel offers, or 0.
int landlock_version();

/// A Landlock rule set for the job, or no descriptor if there is no Landlock.
Descriptor make_file_rules(const Job& job);

/// Safe between fork and exec.
bool enforce_file_rules(const Descriptor& rules);

}  // namespace rasterlab
