#pragma once

#include "assignment2/viewer/options.hpp"
#include "assignment2/viewer/subject.hpp"

namespace rasterlab::assignment2 {

/// Returns the student's code the first time, and after that only when its source has changed.
using Reloader = std::function<std::optional<Subject>()>;

/// The whole of a viewer's `main`: a window or a picture, as the command line asks.
int run_viewer(int argc, const char* const* argv, bool takes_submission,
               const std::function<Reloader(const ViewerOptions&)>& open);

}  // namespace rasterlab::assignment2
