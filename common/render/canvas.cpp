#include "common/render/canvas.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace rasterlab {

std::vector<size_t> lit_pixels(const Canvas& canvas) {
    // A wireframe is nearly all black, so whole blocks are passed over with one comparison.
    constexpr size_t kBlock = 32;
    constexpr std::array<Ink, kBlock> kUnlit{};
    const std::vector<Ink>& pixels = canvas.pixels;
    std::vector<size_t> lit;
    for (size_t start = 0; start < pixels.size(); start += kBlock) {
        const size_t end = std::min(start + kBlock, pixels.size());
        if (end - start == kBlock && std::memcmp(&pixels[start], kUnlit.data(), kBlock) == 0) {
            continue;
        }
        for (size_t i = start; i < end; ++i) {
            if (pixels[i] != 0) {
                lit.push_back(i);
            }
        }
    }
    return lit;
}

}  // namespace rasterlab
