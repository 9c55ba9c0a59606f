#pragma once

#include <opencv2/core.hpp>

#include "common/text/text.hpp"

/// Writing on pictures. OpenCV's own font has only ASCII, so the rest comes from a system font.
namespace rasterlab {

/// English in place of Chinese, if this machine or this build cannot draw it.
Language language_that_shows(Language wanted);

/// Each character of UTF-8 text, as its own bytes.
std::vector<std::string> characters_of(const std::string& text);

int text_width(const std::string& text);

void write_text(cv::Mat& image, const std::string& text, cv::Point baseline,
                const cv::Vec3b& colour);

}  // namespace rasterlab
