#pragma once

#include "assignment1/viewer/stage.hpp"
#include "common/text/finding.hpp"
#include "common/window/paint.hpp"

namespace rasterlab::assignment1 {

/// The picture with no overlay. If little or nothing is visible, adds why to `shot.problems`.
cv::Mat draw_frame(const Stage& stage, const ViewState& state, Shot& shot,
                   float squash_progress = 1);

/// The overlay of matrices and findings.
std::vector<TextLine> info_lines(const ViewState& state, const Shot& shot,
                                 const std::vector<Finding>& findings);

constexpr Colour kWarningColour{255, 140, 120};

}  // namespace rasterlab::assignment1
