#pragma once

#include "assignment1/viewer/viewer.hpp"

namespace rasterlab::assignment1 {

/// Opens the window and redraws it on input or reload, until the user quits.
void run_window(const ViewerOptions& options, const Reloader& reload);

}  // namespace rasterlab::assignment1
