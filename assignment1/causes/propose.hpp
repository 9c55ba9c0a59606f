#pragma once

#include "common/repair/proposal.hpp"
#include "common/text/conventions.hpp"

namespace rasterlab::assignment1 {

/// Looks for the smallest natural repair of each function that is sought, and says what it undoes.
repair::Proposal propose(const std::vector<const Source*>& sources,
                         const std::vector<repair::Measured>& functions,
                         const Conventions& conventions);

/// The messages of this assignment's own causes, by id.
std::span<const Message> cause_messages();

}  // namespace rasterlab::assignment1
