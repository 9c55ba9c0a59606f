#pragma once

#include "assignment3/judge/terms.hpp"

namespace rasterlab::assignment3 {

/// What a term's strengths say of how light fades with distance.
struct Fading {
    enum class Law { right, one_light, by_distance_alone, other_mistake, unknown };
    Law law = Law::unknown;
    /// Of the brightness that is due, if the law tells.
    std::optional<double> share = {};
    /// With `one_light`, the one that is missing.
    size_t lamp = 0;
};

/// `due` is the strength at a distance of 1.
Fading fading_of(const std::vector<Site>& sites, const std::vector<Strengths>& strengths,
                 double due);

}  // namespace rasterlab::assignment3
