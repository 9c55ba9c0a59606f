#pragma once

#include "assignment1/judge/calls.hpp"
#include "common/student/verdict.hpp"

namespace rasterlab::assignment1 {

/// Makes each list of calls in a process of its own.
Caller child_caller(const Project& project);

/// The grader's result, by the weights that this copy was handed out with.
CheckResult check_answer(const Project& project, Language language);

}  // namespace rasterlab::assignment1
