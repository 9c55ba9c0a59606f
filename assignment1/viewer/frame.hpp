#pragma once

#include "assignment1/viewer/stage/stage.hpp"
#include "common/viewer/viewer.hpp"

namespace rasterlab::assignment1 {

/// The picture, the angle and the matrices. `squash_progress` runs from 0 to 1.
Painted paint_frame(const Stage& stage, const ViewState& state, Shot shot, float squash_progress,
                    Language language);

}  // namespace rasterlab::assignment1
