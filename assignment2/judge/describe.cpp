#include "assignment2/judge/describe.hpp"
#include <algorithm>
#include <cmath>
#include "assignment2/judge/messages.hpp"
#include "assignment2/judge/probes.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

std::string whole(double number) {
    return std::to_string(std::lround(number));
}

}  // namespace

std::string describe_pixel(Pixel pixel) {
    return "(" + whole(pixel.x) + ", " + whole(pixel.y) + ")";
}

std::string describe_point(Point point) {
    const auto digits = [](double number) { return short_number(std::round(number * 100) / 100); };
    return "(" + digits(point.x) + ", " + digits(point.y) + ")";
}

std::string describe_corners(const Shape& shape) {
    Strings corners(3);
    std::ranges::transform(shape.corners, corners.begin(), describe_point);
    return join(corners, ", ");
}

Text describe_shape(const Shape& shape) {
    Strings distances;
    for (const double distance : shape.distances) {
        distances.push_back(short_number(std::round(distance * 10) / 10));
    }
    const bool is_level = distances[0] == distances[1] && distances[0] == distances[2];
    return tell("call.shape", {describe_colour(shape.colour), "{" + describe_corners(shape) + "}",
                               is_level ? distances[0] : join(distances, ", ")});
}

Text describe_colour(const Rgb& colour) {
    const double orange = colour[0] / kOrange[0];
    const double blue = colour[2] / kBlue[2];
    if (std::abs(colour[1] - (orange + blue) * kOrange[1]) > 3) {
        return tell("colour.other", {whole(colour[0]), whole(colour[1]), whole(colour[2])});
    }
    Text parts;
    for (const auto& [share, name] :
         {std::pair(orange, tell("colour.orange")), std::pair(blue, tell("colour.blue"))}) {
        if (share > 0.01) {
            const std::string percent = whole(100 * share);
            const Text part = percent == "100" ? name : tell("colour.part", {percent, name});
            parts = parts.empty() ? part : tell("colour.parts", {parts, part});
        }
    }
    return parts.empty() ? tell("colour.black") : parts;
}

}  // namespace rasterlab::assignment2
