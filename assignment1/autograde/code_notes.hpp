#pragma once

#include "common/grader/compile/attempt.hpp"
#include "common/judging/finding.hpp"

namespace rasterlab::assignment1 {

/// What the text of a graded function and its helpers shows, and its matrices cannot.
std::vector<Note> notes_on_code(const Library& library, const std::string& function);

}  // namespace rasterlab::assignment1
