#pragma once

#include "assignment2/judge/coverage.hpp"

namespace rasterlab::assignment2 {

/// All that the pixels say of one way of drawing.
struct FillVerdict {
    /// No two have the same id.
    Faults faults;
    Coverage coverage = {};
    /// Some skills lost their points only because they could not be measured.
    bool is_partial = false;
    /// The pictures were in the wrong place, and were put back to be judged.
    bool is_misplaced = false;
    std::string printed = {};
};

FillVerdict judge_fill(const Painter& paint, const ProbeSet& probes);

/// On what the task does not ask for: edges that are shared, clockwise triangles, triangles that
/// leave the screen, and screens that are not square.
std::vector<Note> remarks_on_fill(const Painter& paint, const ProbeSet& probes);

}  // namespace rasterlab::assignment2
