#pragma once

#include <stdexcept>
#include <string>

#include "common/render/canvas.hpp"

/// Through libpng: merely loading OpenCV's codecs takes about as long as grading a submission.
namespace rasterlab {

/// White on black, with `kOnlyExpected` in green and `kOnlyActual` in magenta.
std::string encode_png(const Canvas& canvas);

/// Lights every pixel that is not black. Throws std::runtime_error if it is no PNG.
Canvas decode_png(const std::string& bytes);

}  // namespace rasterlab
