#pragma once

#include "common/student/project.hpp"

namespace rasterlab {

struct CheckResult;
struct Weights;
using CheckAnswer = CheckResult (*)(const Project& project, const Weights& weights);

/// The whole of the self-check's `main`: the grader's own judge and score, on the student's file.
/// Each rubric item is a GoogleTest test, and any --gtest_ flag brings back GoogleTest's own
/// report.
int run_self_check(int argc, char** argv, const Project& project, LinkedCall call,
                   CheckAnswer check_answer);

}  // namespace rasterlab
