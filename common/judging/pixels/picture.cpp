#include "common/judging/pixels/picture.hpp"

#include <algorithm>
#include <cmath>

namespace rasterlab::pixels {

Rgb Picture::at(Pixel pixel) const {
    const bool is_there = pixel.x >= 0 && pixel.y >= 0 && pixel.x < width && pixel.y < height;
    return is_there ? colours[pixel.y * width + pixel.x] : Rgb();
}

bool Picture::is_lit(Pixel pixel) const {
    const Rgb colour = at(pixel);
    return colour[0] + colour[1] + colour[2] > 3;
}

Picture picture_of(int width, int height, const float* numbers) {
    const auto in_range = [](float channel) { return channel > 0 ? std::min(channel, 255.0F) : 0; };
    Picture picture{width, height};
    for (int pixel = 0; pixel < width * height; ++pixel, numbers += 4) {
        picture.colours.push_back(
            {in_range(numbers[0]), in_range(numbers[1]), in_range(numbers[2])});
        picture.depths.push_back(numbers[3]);
    }
    return picture;
}

Colour colour_of(const Rgb& rgb) {
    const auto byte = [](float channel) { return static_cast<std::uint8_t>(std::lrint(channel)); };
    return {byte(rgb[0]), byte(rgb[1]), byte(rgb[2])};
}

ColourImage image_of(const Picture& picture) {
    ColourImage image{picture.width, picture.height};
    for (int y = picture.height - 1; y >= 0; --y) {
        for (int x = 0; x < picture.width; ++x) {
            image.pixels.push_back(colour_of(picture.at({x, y})));
        }
    }
    return image;
}

Picture picture_of(const ColourImage& image) {
    Picture picture{image.width, image.height};
    for (int row = image.height - 1; row >= 0; --row) {
        for (int x = 0; x < image.width; ++x) {
            const Colour colour = image.pixels[row * image.width + x];
            picture.colours.push_back({1.0F * colour.red, 1.0F * colour.green, 1.0F * colour.blue});
        }
    }
    return picture;
}

}  // namespace rasterlab::pixels
