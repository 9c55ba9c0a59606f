#include "common/window/window.hpp"

#include <algorithm>
#include <iostream>
#include <opencv2/highgui.hpp>
#include <utility>

#include "common/io/files.hpp"
#include "common/text/strings.hpp"

#ifdef RASTERLAB_HIGHGUI_USES_QT
#include "common/window/qt_events.hpp"
#endif

namespace rasterlab {
namespace {

constexpr const char* kNoDisplay =
    "there is no display to open a window on. Add -r 20 to write a picture instead";

bool display_is_named() {
#ifdef __linux__
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        if (!environment_or(variable, "").empty()) {
            return true;
        }
    }
    return false;
#else
    return true;
#endif
}

}  // namespace

Window::Window(std::string title) : title_(std::move(title)) {
    if (!display_is_named()) {
        throw UsageError(kNoDisplay);
    }
#ifdef RASTERLAB_HIGHGUI_USES_QT
    exit_if_qt_cannot_start(kNoDisplay);
#endif
    try {
        cv::namedWindow(title_, static_cast<int>(cv::WINDOW_AUTOSIZE) | cv::WINDOW_GUI_NORMAL);
    } catch (const cv::Exception&) {
        throw UsageError(kNoDisplay);
    }
    // It would be centred while still tiny, and then grow past the edge of the screen.
    cv::moveWindow(title_, 60, 60);
    cv::setMouseCallback(title_, on_mouse, this);
}

Window::~Window() {
    cv::destroyAllWindows();
}

void Window::show(const cv::Mat& image) {
    cv::imshow(title_, image);
}

std::vector<Input> Window::wait(std::chrono::milliseconds patience) {
#ifdef RASTERLAB_HIGHGUI_USES_QT
    const bool was_closed = !wait_for_qt_input(patience, inputs_);
#else
    // cv::waitKey returns for keys alone, so the mouse and the close button need short waits.
    const int key = cv::waitKey(std::clamp(static_cast<int>(patience.count()), 1, 30));
    if (key >= 0) {
        inputs_.push_back({.key = key});
    }
    const bool was_closed = !is_open();
#endif
    if (was_closed) {
        inputs_.push_back({.key = kEscapeKey});
    }
    return std::exchange(inputs_, {});
}

bool Window::is_open() const {
    try {
        // Backends that cannot tell whether it is visible answer -1 to that, open or not.
        return cv::getWindowProperty(title_, cv::WND_PROP_AUTOSIZE) >= 0 &&
               cv::getWindowProperty(title_, cv::WND_PROP_VISIBLE) != 0;
    } catch (const cv::Exception&) {
        return false;
    }
}

void Window::on_mouse(int event, int x, int y, int flags, void* self) {
    Window& window = *static_cast<Window*>(self);
    const cv::Point2f moved = cv::Point(x, y) - std::exchange(window.pointer_, cv::Point(x, y));
    if (event == cv::EVENT_MOUSEWHEEL) {
        const float notch = cv::getMouseWheelDelta(flags) > 0 ? 1 : -1;
        window.inputs_.push_back({.kind = Input::Kind::wheel, .dy = notch});
    } else if (event == cv::EVENT_MOUSEMOVE && (flags & cv::EVENT_FLAG_LBUTTON) != 0) {
        window.inputs_.push_back({.kind = Input::Kind::left_drag, .dx = moved.x, .dy = moved.y});
    } else if (event == cv::EVENT_MOUSEMOVE && (flags & cv::EVENT_FLAG_RBUTTON) != 0) {
        window.inputs_.push_back({.kind = Input::Kind::right_drag, .dx = moved.x, .dy = moved.y});
    }
}

}  // namespace rasterlab
