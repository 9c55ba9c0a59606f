#pragma once

#include <opencv2/core/mat.hpp>
#include <string_view>
#include "common/support/text.hpp"

/// Writing on pictures, with FreeType and one font for both languages.
namespace rasterlab {

/// English in place of Chinese, if no font on this machine has Chinese.
Language language_that_shows(Language wanted);

/// Both throw UsageError if the machine has no font at all.
int text_width(std::u32string_view text);
void write_text(cv::Mat& image, std::u32string_view text, cv::Point baseline,
                const cv::Vec3b& colour);

}  // namespace rasterlab
