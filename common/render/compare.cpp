#include "common/render/compare.hpp"

#include <stdexcept>

namespace rasterlab {
namespace {

bool is_lit_near(const Canvas& canvas, size_t pixel, int reach) {
    const int x = static_cast<int>(pixel) % canvas.width;
    const int y = canvas.height - 1 - static_cast<int>(pixel) / canvas.width;
    for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
            if (dx * dx + dy * dy <= reach * reach + 1 && canvas.covers(x + dx, y + dy) &&
                canvas.pixels[canvas.index(x + dx, y + dy)] != 0) {
                return true;
            }
        }
    }
    return false;
}

size_t mark_unmatched(const Canvas& source, const Canvas& other, int reach, Ink ink,
                      Canvas& difference) {
    size_t unmatched = 0;
    for (const size_t pixel : lit_pixels(source)) {
        const bool is_matched = is_lit_near(other, pixel, reach);
        difference.pixels[pixel] = is_matched ? kInBoth : ink;
        unmatched += is_matched ? 0 : 1;
    }
    return unmatched;
}

}  // namespace

Comparison compare_pictures(const Canvas& expected, const Canvas& actual, int reach_pixels) {
    if (expected.width != actual.width || expected.height != actual.height) {
        throw std::invalid_argument("pictures of different sizes cannot be compared");
    }
    Comparison result{Canvas(expected.width, expected.height)};
    result.missing =
        mark_unmatched(expected, actual, reach_pixels, kOnlyExpected, result.difference);
    result.extra = mark_unmatched(actual, expected, reach_pixels, kOnlyActual, result.difference);
    return result;
}

}  // namespace rasterlab
