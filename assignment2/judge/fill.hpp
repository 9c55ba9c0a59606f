#pragma once

#include "assignment2/judge/coverage.hpp"
#include "assignment2/judge/placement.hpp"

namespace rasterlab::assignment2 {

/// All that the pixels say of one way of drawing.
struct FillVerdict {
    /// No two have the same id.
    Faults faults;
    Coverage coverage = {};
    /// Some skills lost their points only because they could not be measured.
    bool is_partial = false;
    /// Where the pictures were. They were put back to be judged.
    Placement placement = Placement::right;
    std::string printed = {};
    /// Its colours were 255 times too small, and the rest was judged with them brightened.
    bool is_faint = false;
};

FillVerdict judge_fill(const Painter& paint, const ProbeSet& probes);

/// Whether the fill draws well enough for remarks to be measured.
bool allows_remarks(const FillVerdict& verdict);

/// On what the task does not ask for: edges that are shared, clockwise triangles, triangles that
/// leave the screen, and screens that are not square.
std::vector<Note> remarks_on_fill(const Painter& paint, const ProbeSet& probes,
                                  const FillVerdict& verdict);

}  // namespace rasterlab::assignment2
