#pragma once

#include "assignment2/judge/picture.hpp"

namespace rasterlab::assignment2 {

/// This assignment's part of the catalogue.
std::span<const Message> assignment_messages();

inline Text tell(std::string_view key, const std::vector<Text>& arguments = {}) {
    return format_message(assignment_messages(), key, arguments);
}

/// "(12, 30)", "(12.25, 30.5)", and "black" or "(240, 144, 0)".
std::string describe_pixel(Pixel pixel);
std::string describe_point(Point point);
Text describe_colour(const Rgb& colour);

}  // namespace rasterlab::assignment2
