#pragma once

#include "common/grader/pipeline/assignment.hpp"

namespace rasterlab::assignment2 {

Assignment definition();

}  // namespace rasterlab::assignment2
