#pragma once

#include "assignment2/autograde/painter.hpp"

/// A program in the course's layout, as the judge's `Work`.
namespace rasterlab::assignment2 {

/// One for each different picture that `main` shows in its window or writes to a file. None if it
/// cannot be made to show our triangles.
std::vector<Work> works_in_course(const Caller& call, bool may_assume_size, std::uint32_t seed);

}  // namespace rasterlab::assignment2
