#pragma once

#include "assignment2/viewer/controls.hpp"
#include "assignment2/viewer/subject.hpp"
#include "common/viewer/viewer.hpp"

namespace rasterlab::assignment2 {

/// The scene alone, in colours or as its depths, and at its own size.
Painted paint_scene(Subject& subject, const View& view);

/// The scene with the magnifier's frame on it, and the magnifier for the panel.
Painted paint_with_magnifier(Subject& subject, const View& view, Language language);

}  // namespace rasterlab::assignment2
