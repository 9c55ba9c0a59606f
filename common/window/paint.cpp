#include "common/window/paint.hpp"

#include <algorithm>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <stdexcept>

#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

constexpr int kFont = cv::FONT_HERSHEY_SIMPLEX;
constexpr double kFontScale = 0.45;
constexpr int kTextHeight = 18;
constexpr int kMargin = 8;
constexpr int kColumnWidth = 80;

cv::Scalar to_bgr(Colour colour) {
    return cv::Vec3d(colour.blue, colour.green, colour.red);
}

cv::Point to_pixel(Figure::Point point) {
    return {cvRound(point.x), cvRound(point.y)};
}

int width_of(const std::string& text) {
    return cv::getTextSize(text, kFont, kFontScale, 1, nullptr).width;
}

void write(cv::Mat& image, const std::string& text, cv::Point baseline, Colour colour) {
    cv::putText(image, text, baseline, kFont, kFontScale, to_bgr(colour), 1, cv::LINE_AA);
}

std::vector<TextLine> wrapped(const std::vector<TextLine>& lines, int width) {
    std::vector<TextLine> rows;
    for (const TextLine& line : lines) {
        rows.push_back({"", line.colour});
        for (const std::string& word : split(escape_controls(line.text), ' ')) {
            if (!rows.back().text.empty() && width_of(rows.back().text + word) > width) {
                rows.push_back({"    ", line.colour});
            }
            rows.back().text += word + " ";
        }
    }
    return rows;
}

}  // namespace

cv::Mat paint_canvas(const Canvas& canvas, const std::vector<Colour>& palette) {
    cv::Mat image = cv::Mat::zeros(canvas.height, canvas.width, CV_8UC3);
    auto* pixels = image.ptr<cv::Vec3b>();
    for (const size_t pixel : lit_pixels(canvas)) {
        const Colour colour = palette.at(canvas.pixels[pixel]);
        pixels[pixel] = {colour.blue, colour.green, colour.red};
    }
    return image;
}

cv::Mat paint_figure(const Figure& figure) {
    cv::Mat image = cv::Mat::zeros(figure.height, figure.width, CV_8UC3);
    for (const Figure::Area& area : figure.areas) {
        std::vector<cv::Point> corners(area.corners.size());
        std::transform(area.corners.begin(), area.corners.end(), corners.begin(), to_pixel);
        cv::fillPoly(image, std::vector<std::vector<cv::Point>>{corners}, to_bgr(area.colour));
    }
    for (const Figure::Line& line : figure.lines) {
        cv::line(image, to_pixel(line.from), to_pixel(line.to), to_bgr(line.colour), line.thickness,
                 cv::LINE_AA);
    }
    for (const Figure::Label& label : figure.labels) {
        const int width = width_of(label.text.en);
        cv::Point start = to_pixel(label.baseline);
        start.x -= width * static_cast<int>(label.align) / 2;
        start.x = std::max(0, std::min(start.x, figure.width - width));
        write(image, label.text.en, start, label.colour);
    }
    return image;
}

void paint_text(cv::Mat& image, const std::vector<TextLine>& lines, Side side) {
    if (lines.empty()) {
        return;
    }
    const std::vector<TextLine> rows = wrapped(lines, image.cols - 2 * kMargin);
    const int height = std::min(image.rows, static_cast<int>(rows.size()) * kTextHeight + kMargin);
    cv::Mat band =
        image(cv::Rect(0, side == Side::top ? 0 : image.rows - height, image.cols, height));
    band *= 0.25;
    cv::Point baseline(kMargin, 0);
    for (const TextLine& row : rows) {
        baseline = {kMargin, baseline.y + kTextHeight};
        for (const std::string& cell : split(row.text, '\t')) {
            write(band, cell, baseline, row.colour);
            baseline.x += (width_of(cell) / kColumnWidth + 1) * kColumnWidth;
        }
    }
}

void save_image(const cv::Mat& image, const fs::path& path) {
    const std::string extension = path.has_extension() ? path.extension().string() : ".png";
    if (!cv::haveImageWriter(extension)) {
        throw UsageError("cannot write " + path.string() + ": " + extension +
                         " is not a picture format; try .png");
    }
    // Not cv::imwrite, which reports success on a full disk.
    std::vector<unsigned char> bytes;
    if (!cv::imencode(extension, image, bytes)) {
        throw std::runtime_error("cannot encode " + path.string());
    }
    write_file(path, std::string(bytes.begin(), bytes.end()));
}

}  // namespace rasterlab
