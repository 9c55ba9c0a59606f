#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <vector>

namespace rasterlab {

/// A pixel holds an index into a palette, which whoever shows the picture chooses. 0 is unlit.
using Ink = std::uint8_t;

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
};

constexpr int kMaxCanvasSide = 8192;

/// A picture, stored top row first.
struct Canvas {
    int width;
    int height;
    std::vector<Ink> pixels;

    Canvas(int columns, int rows) : width(columns), height(rows) {
        if (columns < 1 || rows < 1 || columns > kMaxCanvasSide || rows > kMaxCanvasSide) {
            throw std::invalid_argument("a picture's sides must be from 1 to 8192 pixels");
        }
        pixels.resize(static_cast<size_t>(columns) * static_cast<size_t>(rows));
    }

    /// Where the pixel at (x, y) is stored, with y counted up from the bottom row.
    size_t index(int x, int y) const {
        return static_cast<size_t>(height - 1 - y) * static_cast<size_t>(width) +
               static_cast<size_t>(x);
    }
    bool covers(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
    bool operator==(const Canvas&) const = default;
};

/// The indices of the pixels that are not 0, in order.
inline std::vector<size_t> lit_pixels(const Canvas& canvas) {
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
