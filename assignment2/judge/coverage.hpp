#pragma once

#include "assignment2/judge/fault.hpp"

namespace rasterlab::assignment2 {

/// How a rasterizer draws a lone triangle. Everything else is judged against this, so that one
/// mistake is one finding.
struct Coverage {
    Faults faults;
    /// Nothing if it is no grid that we know.
    std::optional<Pattern> pattern = {};
    /// Edges have shades between the colour and black.
    bool is_supersampled = false;
    /// The triangles are there, give or take their edges.
    bool has_shapes = false;
    /// Their colours tell them apart.
    bool has_colours = false;
    /// What a covered pixel has of its due colour. It should be 1.
    double strength = 1;

    Pattern due_pattern() const;
    Witness witness(const Drawing& drawing, Pixel pixel) const {
        return {drawing, pixel, pattern, due_pattern()};
    }
};

/// Of the drawings of `ProbeSet::alone`.
Coverage judge_coverage(const std::vector<Drawing>& drawings);

/// Every skill that is judged by pixels.
std::vector<Skill> drawing_skills();

}  // namespace rasterlab::assignment2
