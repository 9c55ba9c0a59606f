#pragma once

#include <string>

#include "common/grader/base/digest.hpp"
#include "common/judging/figure.hpp"

/// Through libpng: merely loading OpenCV's codecs takes about as long as grading a submission.
namespace rasterlab {

/// White on black, with `kOnlyExpected` in green and `kOnlyActual` in magenta.
std::string encode_png(const Canvas& canvas);

std::string encode_png(const ColourImage& picture);

template <typename Image>
std::string png_uri(const Image& image) {
    return data_uri("image/png", encode_png(image));
}

/// A data URI in each language.
Text svg_uris(const Figure& figure);

/// Both throw std::runtime_error if it is no PNG.
ColourImage decode_colour_png(const std::string& bytes);
/// Lights every pixel that is not black.
Canvas decode_png(const std::string& bytes);

}  // namespace rasterlab
