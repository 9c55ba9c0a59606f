#pragma once

#include "common/grader/pipeline/assignment.hpp"

namespace rasterlab::toy {

/// The smallest assignment there can be. Students write, to flip a picture from left to right:
///
///     std::vector<float> mirror_rows(const std::vector<float>& pixels, int width);
Assignment definition();

}  // namespace rasterlab::toy
