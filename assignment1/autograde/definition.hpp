#pragma once

#include "common/grader/pipeline/assignment.hpp"

namespace rasterlab::assignment1 {

/// Assignment 1, as the shared grader sees it.
Assignment definition();

}  // namespace rasterlab::assignment1
