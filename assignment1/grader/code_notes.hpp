#pragma once

#include "common/intake/source.hpp"
#include "common/text/finding.hpp"

namespace rasterlab::assignment1 {

/// What the text of a graded function shows and its matrices cannot.
std::vector<Note> notes_on_code(const Source& source, const Statement& function);

}  // namespace rasterlab::assignment1
