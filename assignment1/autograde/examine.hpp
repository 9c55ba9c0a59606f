#pragma once

#include "assignment1/autograde/goldens.hpp"
#include "assignment1/judge/clip_space.hpp"
#include "common/assignment/evidence.hpp"

namespace rasterlab::assignment1 {

/// Calls the three functions, judges them, and compares them and their pictures with the goldens.
Evidence examine(const Caller& call, const Goldens& goldens, std::uint32_t seed,
                 const ClipSpace& space = {});

}  // namespace rasterlab::assignment1
