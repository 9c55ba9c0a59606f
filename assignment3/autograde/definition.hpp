#pragma once

#include "common/grader/pipeline/assignment.hpp"

namespace rasterlab::assignment3 {

Assignment definition();

}  // namespace rasterlab::assignment3
