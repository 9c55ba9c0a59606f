#pragma once

#include "assignment2/judge/work.hpp"
#include "common/grader/pipeline/callables.hpp"

/// Which layout a submission is in, and what is called in it.
namespace rasterlab::assignment2 {

BuildPlan plan_for(const Submission& submission, const Sources& units);

/// In the course's layout, calling the fill means running `main`.
Callables find_functions(const Submission& submission, Toolchain& toolchain, const BuildPlan& plan,
                         const Library& library);

/// The grader starts every variable at 0, so it cannot measure what such a sum does elsewhere.
std::optional<Note> note_on_unset_sum(const Sources& sources);

}  // namespace rasterlab::assignment2
