#pragma once

#include "common/grader/causes/causes.hpp"
#include "common/grader/repair/proposal.hpp"

namespace rasterlab {

/// What came of building a proposal.
struct Proof {
    Diagnosed diagnosed;
    /// A function whose repair is to be left out, so that the rest can be proven without it. The
    /// causes are then only those of that repair which were right in themselves.
    std::string failed_function = {};
};

/// A repair goes into the patch only if its findings go and no finding or remark comes. One that
/// cures its findings and uncovers others is still a cause, but not a proven one.
Proof prove(const Assignment& assignment, Toolchain& toolchain, const Built& built,
            const repair::Proposal& proposal, const Evidence& before, std::uint32_t seed);

}  // namespace rasterlab
