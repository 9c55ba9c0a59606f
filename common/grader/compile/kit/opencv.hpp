#pragma once

// What a submission gets for any header of OpenCV's. The real ones take seconds to compile, so they
// come only with RASTERLAB_REAL_OPENCV. Windows and picture files are stand-ins either way.
#include "screen.hpp"

/// The runner's: `main` has finished a frame.
extern "C" void rasterlab_frame_shown();

#ifdef RASTERLAB_REAL_OPENCV
// Not the whole of <opencv2/opencv.hpp>, so that a grade cannot depend on which other modules are
// installed. The standard headers are those that it would bring.
#include <chrono>
#include <deque>
#include <iomanip>
#include <iostream>
#include <list>
#include <locale>
#include <map>
#include <opencv2/calib3d.hpp>
#include <opencv2/highgui.hpp>
#include <opencv2/imgproc.hpp>
#include <queue>
#include <set>

#define destroyAllWindows unseen_destroyAllWindows
#define imshow unseen_imshow
#define imwrite unseen_imwrite
#define namedWindow unseen_namedWindow
#define setMouseCallback unseen_setMouseCallback
#define waitKey unseen_waitKey

namespace rasterlab_probe {

inline Shown shown_by(const cv::Mat& picture) {
    const bool has_floats = picture.type() == CV_32FC3;
    const bool is_known = picture.isContinuous() && (has_floats || picture.type() == CV_8UC3);
    return {is_known ? picture.data : nullptr, picture.rows, picture.cols, has_floats};
}

}  // namespace rasterlab_probe
#elif !__has_include("own_opencv.hpp")
#define CV_PI 3.1415926535897932384626433832795
#ifndef MIN
#define MIN(a, b) ((b) < (a) ? (b) : (a))
#endif
#ifndef MAX
#define MAX(a, b) ((b) > (a) ? (b) : (a))
#endif

enum { CV_8UC3, CV_32FC3 };

namespace cv {

enum { COLOR_RGB2BGR, COLOR_BGR2RGB, WINDOW_NORMAL, WINDOW_AUTOSIZE };

/// No number can be read back from it, so code that computes with OpenCV does not compile.
struct Mat {
    Mat() = default;
    Mat(int rows, int columns, int type, void* pixels)
        : rasterlab_shown{pixels, rows, columns, type == CV_32FC3} {}
    void convertTo(Mat& result, int /*type*/, double factor = 1) const {
        result = *this;
        result.rasterlab_shown.factor *= factor;
    }

    rasterlab_probe::Shown rasterlab_shown;
};

inline void cvtColor(const Mat& picture, Mat& result, int /*conversion*/) {
    result = picture;
    result.rasterlab_shown.starts_with_blue = !result.rasterlab_shown.starts_with_blue;
}

}  // namespace cv

namespace rasterlab_probe {

inline Shown shown_by(const cv::Mat& picture) {
    return picture.rasterlab_shown;
}

}  // namespace rasterlab_probe
#endif

// An assignment whose code needs more of OpenCV has a stand-in of its own, with its `shown_by`.
#if __has_include("own_opencv.hpp")
#include "own_opencv.hpp"
#endif

namespace rasterlab_probe {

template <typename Other>
void offer(const Other& /*argument*/) {}

inline void offer(const cv::Mat& picture) {
    if (screen().show != nullptr) {
        screen().show(shown_by(picture));
    }
}

}  // namespace rasterlab_probe

namespace cv {

template <typename... Anything>
void destroyAllWindows(const Anything&... /*ignored*/) {}
template <typename... Anything>
void imshow(const Anything&... arguments) {
    (rasterlab_probe::offer(arguments), ...);
}
template <typename... Anything>
void namedWindow(const Anything&... /*ignored*/) {}
template <typename... Anything>
void setMouseCallback(const Anything&... /*ignored*/) {}

template <typename... Anything>
bool imwrite(const Anything&... arguments) {
    (rasterlab_probe::offer(arguments), ...);
    rasterlab_frame_shown();
    return true;
}

inline int waitKey(int /*milliseconds*/ = 0) {
    constexpr int kEscape = 27;
    rasterlab_frame_shown();
    return rasterlab_probe::screen().press != nullptr ? rasterlab_probe::screen().press() : kEscape;
}

}  // namespace cv
