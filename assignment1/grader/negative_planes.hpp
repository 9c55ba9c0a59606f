#pragma once

#include "common/intake/source.hpp"

namespace rasterlab::assignment1 {

/// Whether some call to get_projection_matrix passes negative zNear and zFar, as literals or
/// through variables, macros or a wrapper's parameters.
bool passes_negative_planes(const std::vector<const Source*>& program);

}  // namespace rasterlab::assignment1
