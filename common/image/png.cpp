#include "common/image/png.hpp"

#include <png.h>

#include <array>
#include <stdexcept>

namespace rasterlab {

std::string encode_png(const Canvas& canvas) {
    constexpr std::array<Colour, 4> kPalette = {
        {{0, 0, 0}, {255, 255, 255}, {60, 220, 120}, {255, 80, 200}}};
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(canvas.width);
    image.height = static_cast<png_uint_32>(canvas.height);
    image.format = PNG_FORMAT_RGB_COLORMAP;
    image.flags = PNG_IMAGE_FLAG_FAST;
    image.colormap_entries = kPalette.size();
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, canvas.pixels.data(), 0,
                                  kPalette.data()) == 0) {
        throw std::runtime_error(std::string("cannot encode a PNG: ") + image.message);
    }
    return bytes.substr(0, size);
}

Canvas decode_png(const std::string& bytes) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0) {
        image.format = PNG_FORMAT_GRAY;
        Canvas canvas(static_cast<int>(image.width), static_cast<int>(image.height));
        if (png_image_finish_read(&image, nullptr, canvas.pixels.data(), 0, nullptr) != 0) {
            for (const size_t pixel : lit_pixels(canvas)) {
                canvas.pixels[pixel] = 1;
            }
            return canvas;
        }
    }
    throw std::runtime_error(std::string("cannot decode a PNG: ") + image.message);
}

}  // namespace rasterlab
