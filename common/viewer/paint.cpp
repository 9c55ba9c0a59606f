#include "common/viewer/paint.hpp"

#include <algorithm>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <stdexcept>

#include "common/viewer/font.hpp"

namespace rasterlab {
namespace {

cv::Point to_pixel(Figure::Point point) {
    return {cvRound(point.x), cvRound(point.y)};
}

}  // namespace

cv::Scalar to_bgr(Colour colour) {
    return {1.0 * colour.blue, 1.0 * colour.green, 1.0 * colour.red};
}

cv::Mat paint_canvas(const Canvas& canvas, const std::vector<Colour>& palette) {
    cv::Mat image = cv::Mat::zeros(canvas.height, canvas.width, CV_8UC3);
    auto* pixels = image.ptr<cv::Vec3b>();
    for (const size_t pixel : lit_pixels(canvas)) {
        const Colour colour = palette.at(canvas.pixels[pixel]);
        pixels[pixel] = {colour.blue, colour.green, colour.red};
    }
    return image;
}

cv::Mat paint_figure(const Figure& figure, Language language, Colour background) {
    cv::Mat image(figure.height, figure.width, CV_8UC3, to_bgr(background));
    for (const Figure::Area& area : figure.areas) {
        std::vector<cv::Point> corners(area.corners.size());
        std::ranges::transform(area.corners, corners.begin(), to_pixel);
        cv::fillPoly(image, std::vector<std::vector<cv::Point>>{corners}, to_bgr(area.colour));
    }
    for (const Figure::Line& line : figure.lines) {
        cv::line(image, to_pixel(line.from), to_pixel(line.to), to_bgr(line.colour), line.thickness,
                 cv::LINE_AA);
    }
    for (const Figure::Label& label : figure.labels) {
        const std::string& text = label.text.in(language);
        const int width = text_width(text);
        cv::Point start = to_pixel(label.baseline);
        start.x -= width * static_cast<int>(label.align) / 2;
        start.x = std::max(0, std::min(start.x, figure.width - width));
        write_text(image, text, start, label.colour);
    }
    return image;
}

cv::Rect fitting_place(cv::Size image, cv::Size area) {
    const double scale = std::min(1.0 * area.width / image.width, 1.0 * area.height / image.height);
    const int width = std::max(1, cvRound(image.width * scale));
    const int height = std::max(1, cvRound(image.height * scale));
    return {(area.width - width) / 2, (area.height - height) / 2, width, height};
}

cv::Mat fitted_into(const cv::Mat& image, cv::Size area) {
    cv::Mat whole = cv::Mat::zeros(area, CV_8UC3);
    cv::Mat part = whole(fitting_place(image.size(), area));
    cv::resize(image, part, part.size(), 0, 0, cv::INTER_AREA);
    return whole;
}

Input in_picture(Input input, int side, cv::Size area) {
    if (input.kind == Input::Kind::click) {
        const cv::Rect2f place = fitting_place({side, side}, area);
        input.dx = (input.dx - place.x) * (side / place.width);
        input.dy = (input.dy - place.y) * (side / place.width);
    }
    return input;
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

Text save_screenshot(const cv::Mat& image) try {
    std::string name;
    for (int number = 1; name.empty() || fs::exists(name); ++number) {
        name = "screenshot-" + std::to_string(number) + ".png";
    }
    save_image(image, name);
    return say("window.saved", {name});
} catch (const std::runtime_error& error) {
    return std::string("error: ") + error.what();
}

}  // namespace rasterlab
