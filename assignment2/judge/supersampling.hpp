#pragma once

#include "assignment2/judge/coverage.hpp"

/// What a rasterizer that supersamples does where triangles meet, and from one frame to the next.
namespace rasterlab::assignment2 {

/// Of the drawings of `ProbeSet::overlapping` and `ProbeSet::meeting`.
std::optional<Fault> judge_seams(const Drawing& overlapping, const Drawing& meeting,
                                 const Coverage& coverage);

/// Whether each sample shows the nearest triangle that covers it. The depth test must be right.
std::optional<Fault> judge_mixing(const Drawing& overlapping, const Coverage& coverage);

/// Of the same probes, as a first frame and as a second.
std::optional<Fault> judge_clearing(const Drawing& first, const Drawing& second,
                                    const Coverage& coverage);

}  // namespace rasterlab::assignment2
