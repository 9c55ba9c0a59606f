#pragma once

#include "assignment1/viewer/stage/stage.hpp"
#include "common/viewer/paint.hpp"

namespace rasterlab::assignment1 {

/// What is written over a picture, or beside the squash view, which has words of its own.
struct Captions {
    Language language;
    std::vector<TextLine> top = {};
    std::vector<TextLine> bottom = {};
    /// Whether the shot's problems go at the bottom too.
    bool shows_problems = false;
};

/// If little or nothing is visible, adds why to `shot.problems`.
cv::Mat draw_frame(const Stage& stage, const ViewState& state, Shot& shot, Captions captions,
                   float squash_progress = 1);

/// The matrices and findings.
std::vector<TextLine> info_lines(const ViewState& state, const Shot& shot,
                                 const std::vector<Finding>& findings);

}  // namespace rasterlab::assignment1
