#pragma once

#include <opencv2/core.hpp>

#include "common/judging/figure.hpp"
#include "common/support/files.hpp"
#include "common/viewer/input.hpp"

/// From canvases and figures to OpenCV images.
namespace rasterlab {

cv::Scalar to_bgr(Colour colour);

cv::Mat paint_canvas(const Canvas& canvas, const std::vector<Colour>& palette);

cv::Mat paint_figure(const Figure& figure, Language language, Colour background = {});

/// Where an image goes if it is scaled to fit the area, and centred there.
cv::Rect fitting_place(cv::Size image, cv::Size area);

/// The image in that place, on black.
cv::Mat fitted_into(const cv::Mat& image, cv::Size area);

/// A click in that area as one in a square picture of `side` pixels. Other inputs stay as they are.
Input in_picture(Input input, int side, cv::Size area);

/// The format follows the extension. Throws, naming the file and the cause, if it is not written.
void save_image(const cv::Mat& image, const fs::path& path);

/// Under the first free name in the working folder. Returns how that went.
Text save_screenshot(const cv::Mat& image);

}  // namespace rasterlab
