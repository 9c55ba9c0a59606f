#pragma once

#include "common/grader/repair/proposal.hpp"

/// The usual slips in a fill, as told by its text. A rebuild decides whether they are the cause.
namespace rasterlab::assignment2 {

/// What would undo a slip. Nothing if the text shows no sign of it.
struct Slip {
    std::vector<repair::Span> marks = {};
    std::vector<repair::Replacement> fix = {};
};

/// The inside test takes its point as whole numbers.
Slip int_parameters(const Sources& sources);

/// The inside test is given the counters of the loops as they are.
Slip half_pixel_missing(const Sources& sources);

/// The loops around the inside test stop before their limit.
Slip loops_stop_short(const Sources& sources);

/// Negates the depth in `draw`, or else where it is tested and stored.
Slip depth_sign(const Sources& sources);

}  // namespace rasterlab::assignment2
