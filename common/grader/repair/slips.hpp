#pragma once

#include "common/grader/repair/seen.hpp"
#include "common/support/messages.hpp"

/// The slips that anyone may make in arithmetic, whatever the assignment.
namespace rasterlab::repair {

/// An edit for each such slip that could be in the code that ran.
std::vector<Edit> general_edits(const Seen& seen);

}  // namespace rasterlab::repair
