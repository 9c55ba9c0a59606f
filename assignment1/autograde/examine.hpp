#pragma once

#include "assignment1/autograde/goldens.hpp"
#include "common/assignment/evidence.hpp"

namespace rasterlab::assignment1 {

/// Calls the three functions, judges them, compares them and their pictures with the goldens, and
/// adds all of that to `evidence`.
void examine(const Caller& call, const Goldens& goldens, std::uint32_t seed, Evidence& evidence);

}  // namespace rasterlab::assignment1
