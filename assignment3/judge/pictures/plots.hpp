#pragma once

#include "assignment3/judge/assess.hpp"
#include "common/judging/figure.hpp"

namespace rasterlab::assignment3 {

struct Plot {
    Text title;
    Figure figure;
};

/// The student's curve over the one that is due, for the mistakes that a curve shows best.
std::optional<Plot> plot_of(const Work& work, const Mistake& mistake);

}  // namespace rasterlab::assignment3
