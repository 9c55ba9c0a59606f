#pragma once

#include "assignment2/judge/coverage.hpp"
#include "assignment2/judge/work.hpp"

/// The stages of judging besides coverage.hpp, each in the source of its name.
namespace rasterlab::assignment2 {

/// Calls the handout's inside test by itself, so that it earns its points before any fill is
/// written.
std::optional<Fault> judge_inside(const Caller& call, const Probes& probes);

/// Whether that test is wrong anywhere in the spot's pixel, which would account for it.
bool misjudges(const Caller& call, const Spot& spot);

/// Of the drawings of `ProbeSet::overlapping` and `hidden`. Only pixels well within both triangles
/// count, so the way of sampling does not matter. Nothing if too few of those were drawn to tell.
std::optional<Faults> judge_depth(const Drawing& drawing, const Drawing& hidden,
                                  const Coverage& coverage);

/// Of the drawings of `ProbeSet::overlapping` and `ProbeSet::meeting`.
std::optional<Fault> judge_seams(const Drawing& overlapping, const Drawing& meeting,
                                 const Coverage& coverage);

/// Whether each sample shows the nearest triangle that covers it. The depth test must be right.
std::optional<Fault> judge_mixing(const Drawing& overlapping, const Coverage& coverage);

/// Of the same probes, as a first frame and as a second.
std::optional<Fault> judge_clearing(const Drawing& first, const Drawing& second,
                                    const Coverage& coverage);

}  // namespace rasterlab::assignment2
