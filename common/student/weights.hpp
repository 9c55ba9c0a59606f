#pragma once

#include "common/judging/result.hpp"
#include "common/support/files.hpp"

namespace rasterlab {

/// Reads the weights.toml that `rasterlab handout` wrote. Throws std::runtime_error if it is
/// damaged.
Weights read_weights(const fs::path& file);

}  // namespace rasterlab
