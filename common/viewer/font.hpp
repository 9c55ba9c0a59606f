#pragma once

#include <opencv2/core/mat.hpp>
#include <string_view>

#include "common/render/canvas.hpp"
#include "common/support/text.hpp"

/// Writing on pictures, with FreeType and one typeface for both languages.
namespace rasterlab {

struct Font {
    int pixels = 14;
    bool is_bold = false;
};

/// English in place of Chinese, if no font on this machine has Chinese.
Language language_that_shows(Language wanted);

/// Of valid UTF-8. Both throw UsageError if the machine has no font at all.
int text_width(std::string_view text, Font font = {});
void write_text(cv::Mat& image, std::string_view text, cv::Point baseline, Colour colour,
                Font font = {});

}  // namespace rasterlab
