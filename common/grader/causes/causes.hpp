#pragma once

#include "common/grader/causes/patch.hpp"
#include "common/grader/pipeline/steps.hpp"

namespace rasterlab {

struct Diagnosed {
    std::vector<Cause> causes;
    /// With every verified cause undone.
    std::vector<PatchedFile> patch = {};
    /// A fault of the machine cut the search short, so it is worth another try.
    bool was_interrupted = false;
};

/// Whether `find_causes` has anything to look for.
bool may_have_causes(const Evidence& evidence);

/// Asks the assignment's search for repairs and guesses, and keeps those that prove right once
/// built. Crashes that remain are traced to their line. `built` must be fresh from
/// `build_submission`. It never throws, for no grade depends on it: a fault leaves the causes out,
/// with a warning.
Diagnosed find_causes(const Assignment& assignment, Toolchain& toolchain, const Built& built,
                      const Evidence& evidence, std::uint32_t seed);

/// Keeps of the causes only what concerns the evidence's own findings.
Evidence with_causes(Evidence evidence, std::vector<Cause> causes);

}  // namespace rasterlab
