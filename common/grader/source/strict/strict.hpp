#pragma once

#include "common/grader/source/syntax/syntax.hpp"

namespace rasterlab::repair {

/// Adds to `program.unread` whatever in the routine, or in those that it uses, a compiler would
/// refuse, or might run otherwise than the interpreter does. It knows only the usual ways to write
/// each thing, and refuses the rest. It does nothing if something is unread already.
void check_strictly(Program& program, int routine);

}  // namespace rasterlab::repair
