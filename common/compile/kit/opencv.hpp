#pragma once

// What a submission gets for any header of OpenCV's. The real ones take seconds to compile, so they
// come only with RASTERLAB_REAL_OPENCV. Windows and picture files are stand-ins either way.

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
#else
#define CV_PI 3.1415926535897932384626433832795

enum { CV_8UC3, CV_32FC3 };

namespace cv {

enum { COLOR_RGB2BGR, COLOR_BGR2RGB, WINDOW_NORMAL, WINDOW_AUTOSIZE };

/// No number can be read back from it, so code that computes with OpenCV does not compile.
struct Mat {
    Mat() = default;
    Mat(int /*rows*/, int /*columns*/, int /*type*/, void* /*pixels*/) {}
    void convertTo(Mat& /*result*/, int /*type*/, double /*factor*/ = 1) const {}
};

inline void cvtColor(const Mat& /*picture*/, Mat& /*result*/, int /*conversion*/) {}

}  // namespace cv
#endif

namespace cv {

template <typename... Anything>
void destroyAllWindows(const Anything&... /*ignored*/) {}
template <typename... Anything>
void imshow(const Anything&... /*ignored*/) {}
template <typename... Anything>
void namedWindow(const Anything&... /*ignored*/) {}
template <typename... Anything>
void setMouseCallback(const Anything&... /*ignored*/) {}

template <typename... Anything>
bool imwrite(const Anything&... /*ignored*/) {
    rasterlab_frame_shown();
    return true;
}

inline int waitKey(int /*milliseconds*/ = 0) {
    constexpr int kEscape = 27;
    rasterlab_frame_shown();
    return kEscape;
}

}  // namespace cv
