#pragma once

#include <cstdint>

#include "common/support/strings.hpp"

namespace rasterlab {

/// How many seeds a random test tries. With ROUNDS=100 in the environment, 100 times as many.
inline std::uint32_t rounds(std::uint32_t usually) {
    return usually * std::stoul(environment_or("ROUNDS", "1"));
}

}  // namespace rasterlab
