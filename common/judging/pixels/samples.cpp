#include "common/judging/pixels/samples.hpp"

namespace rasterlab::pixels {

Point Pattern::sample_of(Pixel pixel, int index) const {
    const auto offset = [&](int place) { return (place - (side - 1) / 2.0) * step; };
    return {pixel.x + 0.5 + shift.x + offset(index % side),
            pixel.y + 0.5 + shift.y + offset(index / side)};
}

std::vector<Point> Pattern::samples_of(Pixel pixel) const {
    std::vector<Point> samples(side * side);
    for (int i = 0; i < side * side; ++i) {
        samples[i] = sample_of(pixel, i);
    }
    return samples;
}

bool Pattern::is_right() const {
    return shift.x == 0 && shift.y == 0 && (side - 1) * step < 1;
}

}  // namespace rasterlab::pixels
