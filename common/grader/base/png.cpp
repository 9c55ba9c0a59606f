#include "common/grader/base/png.hpp"

#include <png.h>

#include <array>
#include <span>

namespace rasterlab {
namespace {

/// With a palette, each pixel is one byte. Without, it is a `Colour`.
std::string encode(int width, int height, const void* pixels, std::span<const Colour> palette) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(width);
    image.height = static_cast<png_uint_32>(height);
    image.format = palette.empty() ? PNG_FORMAT_RGB : PNG_FORMAT_RGB_COLORMAP;
    image.flags = PNG_IMAGE_FLAG_FAST;
    image.colormap_entries = palette.size();
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels, 0, palette.data()) == 0) {
        throw std::runtime_error(std::string("cannot encode a PNG: ") + image.message);
    }
    return bytes.substr(0, size);
}

}  // namespace

std::string encode_png(const Canvas& canvas) {
    constexpr std::array<Colour, 4> kPalette = {
        {{0, 0, 0}, {255, 255, 255}, {60, 220, 120}, {255, 80, 200}}};
    return encode(canvas.width, canvas.height, canvas.pixels.data(), kPalette);
}

std::string encode_png(const ColourImage& picture) {
    return encode(picture.width, picture.height, picture.pixels.data(), {});
}

Text svg_uris(const Figure& figure) {
    return {data_uri("image/svg+xml", to_svg(figure, Language::en)),
            data_uri("image/svg+xml", to_svg(figure, Language::zh))};
}

ColourImage decode_colour_png(const std::string& bytes) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0) {
        image.format = PNG_FORMAT_RGB;
        ColourImage picture{static_cast<int>(image.width), static_cast<int>(image.height),
                            std::vector<Colour>(size_t{image.width} * image.height)};
        if (png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr) != 0) {
            return picture;
        }
    }
    throw std::runtime_error(std::string("cannot decode a PNG: ") + image.message);
}

Canvas decode_png(const std::string& bytes) {
    const ColourImage picture = decode_colour_png(bytes);
    Canvas canvas(picture.width, picture.height);
    const Colour* colour = picture.pixels.data();
    for (Ink& ink : canvas.pixels) {
        ink = (colour->red | colour->green | colour->blue) != 0 ? 1 : 0;
        ++colour;
    }
    return canvas;
}

}  // namespace rasterlab
