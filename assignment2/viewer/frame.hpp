#pragma once

#include "assignment2/viewer/controls.hpp"
#include "assignment2/viewer/subject.hpp"
#include "common/viewer/paint.hpp"

namespace rasterlab::assignment2 {

constexpr int kPanelWidth = 400;

/// The scene alone, in colours or as its depths, and at its own size.
cv::Mat scene_image(const Rendition& rendition, const View& view);

/// All that the window shows: the scene, and beside it the magnifier.
cv::Mat window_image(Subject& subject, const View& view, const std::vector<TextLine>& help,
                     Language language);

}  // namespace rasterlab::assignment2
