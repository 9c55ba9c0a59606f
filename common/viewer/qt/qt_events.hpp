#pragma once

#include <chrono>
#include <opencv2/core.hpp>
#include <string>
#include <vector>

#include "common/viewer/input.hpp"

/// For an OpenCV built on Qt. Its waitKey keeps only the last of several quick keys, wakes a
/// thousand times a second and zooms the image on the wheel, so we take input from Qt itself.
namespace rasterlab {

/// Qt aborts when it cannot reach the display. This makes it print `message` and exit with 2.
void exit_if_qt_cannot_start(const std::string& message);

/// The inside of the window. In OpenCV 4.10, `cv::getWindowImageRect` grows no wider than the
/// image.
cv::Size qt_window_size();

/// Sleeps until `inputs` is not empty, the window is resized or `patience` runs out. False once the
/// window is closed.
bool wait_for_qt_input(std::chrono::milliseconds patience, std::vector<Input>& inputs);

}  // namespace rasterlab
