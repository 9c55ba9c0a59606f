#pragma once

#include "assignment2/judge/scene.hpp"

namespace rasterlab::assignment2 {

/// "(12, 30)"
std::string describe_pixel(Pixel pixel);
/// "(12.25, 30.5)"
std::string describe_point(Point point);
/// "(12.4, 3), (20, 7.5), (9, 18)"
std::string describe_corners(const Shape& shape);
/// Its colour, corners and distances.
Text describe_shape(const Shape& shape);
/// In terms of the probes' colours where it can be, as in "50% orange".
Text describe_colour(const Rgb& colour);

}  // namespace rasterlab::assignment2
