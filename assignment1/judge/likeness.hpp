#pragma once

#include "common/render/clip.hpp"

namespace rasterlab::assignment1 {

/// Whether `actual` still draws the scene's whole triangle, however turned, flipped or shifted, at
/// between a third and about three times the size that `due` gives it. Tips that are cut off only
/// because it is too large are forgiven; a blank, a dot and a sliver are not the triangle.
bool shows_the_triangle(const Transforms& actual, const Transforms& due);

}  // namespace rasterlab::assignment1
