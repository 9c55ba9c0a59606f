#pragma once

#include "assignment2/judge/work.hpp"
#include "common/student/verdict.hpp"

namespace rasterlab::assignment2 {

/// Makes each list of calls in a process of its own.
Work work_in_child(const Project& project);

/// The grader's result, by the weights that this copy was handed out with.
CheckResult check_answer(const Project& project, Language language);

}  // namespace rasterlab::assignment2
