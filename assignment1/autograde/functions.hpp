#pragma once

#include "assignment1/judge/scene.hpp"
#include "common/grader/pipeline/callables.hpp"

namespace rasterlab::assignment1 {

/// Settles how each of the three functions is called, and notes what the student should know of it.
Callables find_functions(const Submission& submission, Toolchain& toolchain, const BuildPlan& plan,
                         const Library& library);

/// The `MatrixCaller` for what `find_functions` found.
MatrixCaller confined_matrix_caller(const Runner& runner);

/// What the text of a graded function and its helpers shows, and its matrices cannot.
std::vector<Note> notes_on_code(const Library& library, const std::string& function);

}  // namespace rasterlab::assignment1
