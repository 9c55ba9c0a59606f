#include "common/viewer/window.hpp"

#include <algorithm>
#include <opencv2/highgui.hpp>
#include <utility>

#include "common/support/files.hpp"
#include "common/support/strings.hpp"

#ifdef RASTERLAB_HIGHGUI_USES_QT
#include "common/viewer/qt/qt_events.hpp"
#endif

namespace rasterlab {
namespace {

/// By which OpenCV knows the window.
constexpr const char* kName = "Rasterizer";

/// -1 if the window is gone, or if its backend does not know the property.
double property_of(int property) {
    try {
        return cv::getWindowProperty(kName, property);
    } catch (const cv::Exception&) {
        return -1;
    }
}

}  // namespace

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

float wheel_notch(int delta, const std::string& build_information) {
    bool is_gtk = false;
    for (const std::string& line : split(build_information, '\n')) {
        is_gtk = is_gtk || (trimmed(line).starts_with("GUI:") && contains(line, "GTK"));
    }
    const int away_from_user = is_gtk ? -delta : delta;
    return static_cast<float>(std::clamp(away_from_user, -1, 1));
}

Window::Window(const std::string& title, const std::string& flags_for_picture) {
    const std::string no_display = "there is no display to open a window on. Add " +
                                   flags_for_picture + " to write a picture instead";
    if (!display_is_named()) {
        throw UsageError(no_display);
    }
#ifdef RASTERLAB_HIGHGUI_USES_QT
    exit_if_qt_cannot_start(no_display);
#endif
    try {
        cv::namedWindow(kName, cv::WINDOW_NORMAL | cv::WINDOW_FREERATIO | cv::WINDOW_GUI_NORMAL);
    } catch (const cv::Exception&) {
        throw UsageError(no_display);
    }
    cv::setWindowTitle(kName, title);
    // It would be centred while still tiny, and then grow past the edge of the screen.
    cv::moveWindow(kName, 40, 20);
    cv::setMouseCallback(kName, on_mouse, this);
}

Window::~Window() {
    cv::destroyAllWindows();
}

void Window::show(const cv::Mat& image) {
    cv::imshow(kName, image);
    if (image.size() != size_) {
        size_ = image.size();
        cv::resizeWindow(kName, size_);
        is_resizing_ = true;
    }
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
    } else {
        notice_resizing();
    }
    return std::exchange(inputs_, {});
}

void Window::notice_resizing() {
#ifdef RASTERLAB_HIGHGUI_USES_QT
    const cv::Size size = qt_window_size();
#else
    const cv::Size size = cv::getWindowImageRect(kName).size();
#endif
    // Until the size that we asked for has come about, the old one is not the user's doing.
    is_resizing_ = is_resizing_ && size != size_ && (size == seen_size_ || seen_size_.empty());
    seen_size_ = size;
    if (!is_resizing_ && size != size_ && !size.empty()) {
        size_ = size;
        inputs_.push_back({.kind = Input::Kind::resize,
                           .dx = static_cast<float>(size.width),
                           .dy = static_cast<float>(size.height)});
    }
}

bool Window::is_open() {
    // Each backend knows only some properties, and Cocoa answers -1 to the first even while open.
    // So a window counts as closed only once it loses a sign of life that it had.
    const int signs = static_cast<int>(property_of(cv::WND_PROP_AUTOSIZE) >= 0) +
                      static_cast<int>(property_of(cv::WND_PROP_VISIBLE) > 0);
    signs_of_life_ = std::max(signs_of_life_, signs);
    return signs == signs_of_life_;
}

void Window::on_mouse(int event, int x, int y, int flags, void* self) {
    Window& window = *static_cast<Window*>(self);
    const cv::Point2f moved = cv::Point(x, y) - std::exchange(window.pointer_, cv::Point(x, y));
    if (event == cv::EVENT_MOUSEWHEEL) {
        const float notch = wheel_notch(cv::getMouseWheelDelta(flags), cv::getBuildInformation());
        window.inputs_.push_back({.kind = Input::Kind::wheel, .dy = notch});
    } else if (event == cv::EVENT_LBUTTONDOWN) {
        window.inputs_.push_back({.kind = Input::Kind::click, .dx = 1.0F * x, .dy = 1.0F * y});
    } else if (event == cv::EVENT_MOUSEMOVE && (flags & cv::EVENT_FLAG_LBUTTON) != 0) {
        window.inputs_.push_back({.kind = Input::Kind::left_drag, .dx = moved.x, .dy = moved.y});
    } else if (event == cv::EVENT_MOUSEMOVE && (flags & cv::EVENT_FLAG_RBUTTON) != 0) {
        window.inputs_.push_back({.kind = Input::Kind::right_drag, .dx = moved.x, .dy = moved.y});
    }
}

}  // namespace rasterlab
