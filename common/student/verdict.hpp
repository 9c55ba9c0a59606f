#pragma once

#include "common/judging/result.hpp"
#include "common/student/child_calls.hpp"

namespace rasterlab {

struct CheckResult {
    Result result;

    /// As HTML.
    std::string pictures;
};

/// Prints it, and writes it with its pictures to a page in the build folder.
void announce(const Project& project, const CheckResult& verdict, const Weights& weights,
              Language language);

/// Reads the weights.toml that `rasterlab handout` wrote. Throws std::runtime_error if it is
/// damaged.
Weights read_weights(const fs::path& file);

}  // namespace rasterlab
