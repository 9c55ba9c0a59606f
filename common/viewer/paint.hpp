#pragma once

#include <opencv2/core.hpp>

#include "common/judging/figure.hpp"
#include "common/support/files.hpp"

/// From canvases and figures to OpenCV images.
namespace rasterlab {

cv::Mat paint_canvas(const Canvas& canvas, const std::vector<Colour>& palette);

cv::Mat paint_figure(const Figure& figure, Language language);

struct TextLine {
    Text text;
    Colour colour = {255, 255, 255};
};

constexpr Colour kWarningColour{255, 140, 120};

enum class Side { top, bottom };

/// Writes on a darkened band along one side. Long lines wrap, and a tab moves to the next column.
void paint_text(cv::Mat& image, const std::vector<TextLine>& lines, Side side, Language language);

int band_height(const std::vector<TextLine>& lines, int width, Language language);

/// The format follows the extension. Throws, naming the file and the cause, if it is not written.
void save_image(const cv::Mat& image, const fs::path& path);

/// Under the first free name in the working folder. It says on the terminal how that went.
void save_screenshot(const cv::Mat& image, Language language);

}  // namespace rasterlab
