#pragma once

#include "assignment2/judge/scene.hpp"

/// Where a rasterizer puts a picture that may be right in itself.
namespace rasterlab::assignment2 {

enum class Placement {
    right,
    mirrored,
    upside_down,
    turned,
    /// x and y have changed places.
    transposed,
    /// Half a row early, as when an index is worked out from y + 0.5.
    half_a_row
};

/// From the picture of `ProbeSet::landmark`. It is `right` unless another way explains that.
Placement placement_of(const Picture& landmark);

/// The picture as it would have been.
Picture put_back(const Picture& picture, Placement placement);

}  // namespace rasterlab::assignment2
