#pragma once

#include "assignment2/judge/work.hpp"
#include "common/assignment/callables.hpp"

/// Which layout a submission is in, and what is called in it.
namespace rasterlab::assignment2 {

/// In the course's layout, the fill's `variant` has this word, and any of the others that hold.
constexpr const char* kCourseLayout = "course";
constexpr const char* kUntouched = "untouched";
constexpr const char* kMayAssumeSize = "size";
constexpr const char* kTakesChoices = "choices";
constexpr const char* kSpeaksOfSupersampling = "supersampling";

BuildPlan plan_for(const Submission& submission, const std::vector<const Source*>& units);

/// In the course's layout, calling the fill means running `main`.
Callables find_functions(const Submission& submission, Toolchain& toolchain, const BuildPlan& plan,
                         const Library& library);

bool has_trait(const Runner& runner, const char* word);

/// It makes the same calls only once.
Caller confined_caller(const Runner& runner);

}  // namespace rasterlab::assignment2
