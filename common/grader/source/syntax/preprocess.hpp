#pragma once

#include "common/grader/source/syntax/syntax.hpp"

namespace rasterlab::repair {

/// Adds the source to the program, without what its conditional blocks leave out, and its macros to
/// the program's globals. The text stays whole, so every place in it is the same.
void add_preprocessed(Program& program, const Source& source);

/// Adds what that source declares outside its functions.
void add_globals(Program& program, int file);

}  // namespace rasterlab::repair
