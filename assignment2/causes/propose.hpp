#pragma once

#include "assignment2/causes/slips.hpp"
#include "common/text/conventions.hpp"

namespace rasterlab::assignment2 {

/// Assignment 1's search for the projection, and the usual slips for the fill.
repair::Proposal propose(const Sources& sources, const std::vector<repair::Measured>& functions,
                         const Conventions& conventions);

std::span<const Message> cause_messages();

}  // namespace rasterlab::assignment2
