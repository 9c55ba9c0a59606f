#pragma once

#include <optional>

#include "assignment2/judge/probes.hpp"
#include "common/judging/pixels/samples.hpp"

/// Where in a pixel a rasterizer takes its samples, as told by the pixels along its edges.
namespace rasterlab::assignment2 {

/// The share of the pixel's samples that the probe covers. Nothing if one is so close to an edge
/// that rounding might decide.
std::optional<double> due_share(const Probe& probe, Pixel pixel, const Pattern& pattern);

/// How much of a lone probe's colour a pixel has, from 0 to 1.
struct Reading {
    const Drawing* drawing;
    const Probe* probe;
    Pixel pixel;
    double share;

    double clearance() const { return probe->clearance(pixel.centre()); }
    bool is_blended() const { return share > 0.04 && share < 0.96; }
    bool disagrees_with(const Pattern& pattern) const;
};

/// The grid that gives the readings with the fewest exceptions, if there are no more than
/// `allowed`.
std::optional<Pattern> find_pattern(const std::vector<Reading>& edges, size_t allowed);

/// The same for a 2 x 2 grid that reaches far beyond its pixel. It must give every reading.
std::optional<Pattern> find_wide_pattern(const std::vector<Reading>& readings);

/// One of the readings by which the 2 x 2 grid finds every triangle a hair too large, or every one
/// a hair too small. Null unless that is all that is wrong with them.
const Reading* off_by_a_hair(const std::vector<Reading>& edges);

/// How much of the probes' area the readings lack, from 0 to 1.
double missing_share(const std::vector<Reading>& readings);

/// Whether the readings follow the true coverage about as well as four samples do. This accepts
/// patterns that are no square grid, such as a rotated or a jittered one.
bool is_fair_sampling(const std::vector<Reading>& edges);

}  // namespace rasterlab::assignment2
