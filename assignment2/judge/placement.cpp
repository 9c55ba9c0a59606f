#include "assignment2/judge/placement.hpp"

#include <cmath>

#include "assignment2/judge/probes.hpp"

namespace rasterlab::assignment2 {
namespace {

/// Where the pixel ends up.
Pixel placed(Pixel pixel, const Picture& picture, Placement placement) {
    const Pixel opposite = {picture.width - 1 - pixel.x, picture.height - 1 - pixel.y};
    const int half = picture.width / 2;
    switch (placement) {
        case Placement::mirrored:
            return {opposite.x, pixel.y};
        case Placement::upside_down:
            return {pixel.x, opposite.y};
        case Placement::turned:
            return opposite;
        case Placement::transposed:
            return {pixel.y, pixel.x};
        case Placement::half_a_row:
            return pixel.x < half ? Pixel{pixel.x + half, pixel.y + 1}
                                  : Pixel{pixel.x - half, pixel.y};
        default:
            return pixel;
    }
}

}  // namespace

Placement placement_of(const Picture& landmark) {
    for (const Placement placement :
         {Placement::mirrored, Placement::upside_down, Placement::turned, Placement::transposed,
          Placement::half_a_row}) {
        int near = 0;
        int far = 0;
        for (int i = 0; i < landmark.width * landmark.height; ++i) {
            const Pixel pixel{i % landmark.width, i / landmark.width};
            if (landmark.is_lit(placed(pixel, landmark, placement))) {
                const bool is_near = std::hypot(pixel.x - kLandmark.x, pixel.y - kLandmark.y) < 9;
                near += is_near ? 1 : 0;
                far += is_near ? 0 : 1;
            }
        }
        if (near > 20 && far < near / 8) {
            return placement;
        }
    }
    return Placement::right;
}

Picture put_back(const Picture& picture, Placement placement) {
    Picture result = picture;
    for (int i = 0; placement != Placement::right && i < picture.width * picture.height; ++i) {
        result.colours[i] =
            picture.at(placed({i % picture.width, i / picture.width}, picture, placement));
    }
    return result;
}

}  // namespace rasterlab::assignment2
