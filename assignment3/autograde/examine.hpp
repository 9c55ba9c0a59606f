#pragma once

#include "assignment3/judge/assess.hpp"
#include "common/grader/pipeline/assignment.hpp"

namespace rasterlab::assignment3 {

constexpr const char* kGoldenFolder = "assignment3/autograde/golden";

/// In either layout. A window draws too many pictures for it to remember their calls.
Work work_of(const Runner& runner, bool remembers = true);

Evidence examine(const Runner& runner, std::uint32_t seed);

/// For `Assignment::try_guesses`.
Trial try_guesses(const Runner& runner, const Evidence& before, std::uint32_t seed);

}  // namespace rasterlab::assignment3
