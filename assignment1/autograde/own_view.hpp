#pragma once

#include "assignment1/judge/assess.hpp"
#include "common/grader/pipeline/callables.hpp"

/// Pictures are graded through the course's view and viewport. A student who has changed those sees
/// another picture than the grader does, and must be told.
namespace rasterlab::assignment1 {

constexpr const char* kViewFunction = "get_view_matrix";

/// It has no mode if there is none that takes just the eye's place.
Callable own_view_in(const BuildPlan& plan, const Library& library);

/// With the eye where the course has it.
std::optional<Answer> call_own_view(const Runner& runner);

/// Nothing if it is the course's. It is a doubt if a picture would be judged otherwise through it.
std::optional<Note> note_on_view(const Answer& view, const Assessment& assessment,
                                 const std::vector<Canvas>& due);

/// If the arithmetic of the student's own rasterizer puts points in other pixels than the course's.
std::optional<Note> note_on_viewport(const Submission& submission, const Library& library);

}  // namespace rasterlab::assignment1
