#pragma once

#include "common/assignment/assignment.hpp"

namespace rasterlab::assignment2 {

Assignment definition();

}  // namespace rasterlab::assignment2
