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
    /// They are whole, and their edges are what `pattern` or some fair sampling gives.
    bool is_predictable = false;
    /// Pixels are lit far from any triangle.
    bool has_strays = false;
    /// What a covered pixel has of its due colour. It should be 1.
    double strength = 1;

    Pattern due_pattern() const;
    /// Its samples lie pixels apart.
    bool has_wide_pattern() const { return pattern && pattern->step > 1; }
    /// How much of the pixel is either of the probes' colours. It is 1 where none of it is black.
    double fullness(const Picture& picture, Pixel pixel) const {
        return (picture.at(pixel)[0] + picture.at(pixel)[2]) / (kOrange[0] * strength);
    }
    Witness witness(const Drawing& drawing, Pixel pixel) const {
        return {drawing, pixel, pattern, due_pattern()};
    }
};

/// Of the drawings of `ProbeSet::alone`.
Coverage judge_coverage(const std::vector<Drawing>& drawings);

/// Every skill that is judged by pixels.
std::vector<Skill> drawing_skills();

}  // namespace rasterlab::assignment2
