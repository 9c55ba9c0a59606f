#pragma once

#include "common/repair/seen.hpp"
#include "common/text/text.hpp"

/// The slips that anyone may make in arithmetic, whatever the assignment.
namespace rasterlab::repair {

/// An edit for each such slip that could be in the code that ran.
std::vector<Edit> general_edits(const Seen& seen);

/// The messages of their causes, by id.
std::span<const Message> slip_messages();

}  // namespace rasterlab::repair
