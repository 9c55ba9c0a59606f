#pragma once

#include <chrono>
#include <opencv2/core.hpp>
#include <string>
#include <vector>

#include "common/viewer/input.hpp"

namespace rasterlab {

/// False where it is sure that no window can be opened.
bool display_is_named();

/// 1 for a turn of the wheel away from the user, and -1 for one towards them. OpenCV's GTK window
/// gives its `delta` the opposite sign to the others, so this needs `cv::getBuildInformation()`.
float wheel_notch(int delta, const std::string& build_information);

/// An OpenCV window, and the only code that uses highgui.
class Window {
public:
    /// Throws UsageError if there is no display, and suggests those flags.
    Window(const std::string& title, const std::string& flags_for_picture);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// The window takes the size of the image.
    void show(const cv::Mat& image);

    /// Sleeps until there is input or `patience` runs out, and returns all of it, in order.
    /// Closing the window counts as pressing Esc.
    std::vector<Input> wait(std::chrono::milliseconds patience);

private:
    static void on_mouse(int event, int x, int y, int flags, void* self);
    bool is_open();
    void notice_resizing();

    std::vector<Input> inputs_;
    cv::Point pointer_;
    cv::Size size_;
    cv::Size seen_size_;
    bool is_resizing_ = false;
    int signs_of_life_ = 0;
};

}  // namespace rasterlab
