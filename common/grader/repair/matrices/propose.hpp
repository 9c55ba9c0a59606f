#pragma once

#include "common/grader/repair/proposal.hpp"
#include "common/judging/conventions.hpp"

namespace rasterlab::matrices {

/// Looks for the smallest natural repair of each function that is sought, and says what it undoes.
repair::Proposal propose(const Sources& sources, const std::vector<repair::Measured>& functions,
                         const Conventions& conventions);

}  // namespace rasterlab::matrices
