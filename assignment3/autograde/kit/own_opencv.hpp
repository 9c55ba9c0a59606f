#pragma once

// What the course's Texture needs of OpenCV. Every image file holds the picture of the current
// call, so no file is opened. The vectors are OpenCV's own, whose arithmetic in bytes matters to
// the grade.
#include <algorithm>
#include <memory>
#include <opencv2/core/matx.hpp>

#include "shader_calls.hpp"

#ifdef RASTERLAB_REAL_OPENCV
#define imread unseen_imread
#else
// It has a name of its own, so that it is never linked in place of the real one.
#define Mat StandInMat

namespace cv {

enum { COLOR_RGB2BGR, COLOR_BGR2RGB, IMREAD_COLOR };

/// Three bytes for each pixel. Code that needs more of a Mat is compiled with the real one.
class Mat {
public:
    Mat() = default;
    Mat(int row_count, int column_count, int /*type*/)
        : rows(row_count), cols(column_count), pixels_(new Vec3b[row_count * column_count]) {}

    bool empty() const { return rows == 0; }

    /// As in OpenCV, a column past the edge runs on into the next row. Past the picture, the
    /// nearest pixel stands in for whatever memory lies there.
    template <typename Pixel>
    std::enable_if_t<std::is_same<Pixel, Vec3b>::value, Vec3b&> at(int row, int column) const {
        if (row < 0 || column < 0 || row >= rows || column >= cols) {
            rasterlab_probe::given_picture().was_read_outside = true;
        }
        return pixels_[std::clamp(1L * row * cols + column, 0L, 1L * rows * cols - 1)];
    }

    int rows = 0;
    int cols = 0;

private:
    std::shared_ptr<Vec3b[]> pixels_;
};

inline void cvtColor(const Mat& picture, Mat& result, int /*conversion*/) {
    const Mat swapped(picture.rows, picture.cols, CV_8UC3);
    for (int i = 0; i < picture.rows * picture.cols; ++i) {
        const Vec3b& pixel = picture.at<Vec3b>(i / picture.cols, i % picture.cols);
        swapped.at<Vec3b>(i / picture.cols, i % picture.cols) = Vec3b(pixel[2], pixel[1], pixel[0]);
    }
    result = swapped;
}

}  // namespace cv

namespace rasterlab_probe {

inline Shown shown_by(const cv::Mat& /*picture*/) {
    return {};
}

}  // namespace rasterlab_probe
#endif

namespace cv {

inline Mat imread(const std::string& /*path*/, int /*flags*/ = 0) {
    const rasterlab_probe::GivenPicture& given = rasterlab_probe::given_picture();
    Mat picture(given.height, given.width, CV_8UC3);
    for (int i = 0; i < given.width * given.height; ++i) {
        const float* texel = given.texels + 3 * i;
        picture.at<Vec3b>(given.height - 1 - i / given.width, i % given.width) =
            Vec3b(saturate_cast<uchar>(texel[2]), saturate_cast<uchar>(texel[1]),
                  saturate_cast<uchar>(texel[0]));
    }
    return picture;
}

}  // namespace cv
