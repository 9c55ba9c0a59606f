#pragma once

#include <ostream>

#include "assignment1/viewer/stage.hpp"

namespace rasterlab::assignment1 {

/// Prints each matrix, then each vertex in every space from the model's to the screen.
void print_trace(std::ostream& out, const Stage& stage, const ViewState& state, const Shot& shot,
                 Language language);

}  // namespace rasterlab::assignment1
