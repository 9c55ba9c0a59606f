#pragma once

#include "common/grader/repair/proposal.hpp"
#include "common/judging/conventions.hpp"

namespace rasterlab::assignment2 {

/// The matrices' search for the projection, and guesses for the fill.
repair::Proposal propose(const Sources& sources, const std::vector<repair::Measured>& functions,
                         const Conventions& conventions);

}  // namespace rasterlab::assignment2
