#pragma once

#include "assignment1/autograde/goldens.hpp"
#include "common/judging/evidence.hpp"
#include "common/judging/matrices/clip_space.hpp"

namespace rasterlab::assignment1 {

/// Calls the three functions, judges them, and compares them and their pictures with the goldens.
Evidence examine(const MatrixCaller& call, const Goldens& goldens, std::uint32_t seed,
                 const ClipSpace& space = {}, const std::optional<Answer>& own_view = {},
                 bool is_in_handout = false);

}  // namespace rasterlab::assignment1
