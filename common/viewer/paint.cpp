#include "common/viewer/paint.hpp"

#include <algorithm>
#include <iostream>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <stdexcept>

#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"
#include "common/viewer/font.hpp"

namespace rasterlab {
namespace {

constexpr int kTextHeight = 18;
constexpr int kMargin = 8;
constexpr int kColumnWidth = 80;

cv::Vec3b to_bgr(Colour colour) {
    return {colour.blue, colour.green, colour.red};
}

cv::Point to_pixel(Figure::Point point) {
    return {cvRound(point.x), cvRound(point.y)};
}

struct TextRow {
    std::u32string text;
    Colour colour;
};

/// English breaks at spaces, and Chinese between any two characters but before punctuation.
std::vector<std::u32string> words_of(const std::string& text) {
    constexpr std::u32string_view kClosing = U"，。；：、）";
    std::vector<std::u32string> words(1);
    for (const char32_t character : characters_of(text)) {
        const bool is_wide = character > 0x7f && kClosing.find(character) == kClosing.npos;
        if (is_wide || words.back().ends_with(' ')) {
            words.emplace_back();
        }
        words.back() += character;
    }
    return words;
}

std::vector<TextRow> rows_of(const std::vector<TextLine>& lines, int width, Language language) {
    std::vector<TextRow> rows;
    for (const TextLine& line : lines) {
        for (const std::string& paragraph : split(printable(line.text.in(language), true), '\n')) {
            rows.push_back({U"", line.colour});
            for (const std::u32string& word : words_of(paragraph)) {
                if (!rows.back().text.empty() &&
                    text_width(rows.back().text + word) > width - 2 * kMargin) {
                    rows.push_back({U"      ", line.colour});
                }
                rows.back().text += word;
            }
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

cv::Mat paint_figure(const Figure& figure, Language language) {
    cv::Mat image = cv::Mat::zeros(figure.height, figure.width, CV_8UC3);
    for (const Figure::Area& area : figure.areas) {
        std::vector<cv::Point> corners(area.corners.size());
        std::ranges::transform(area.corners, corners.begin(), to_pixel);
        cv::fillPoly(image, std::vector<std::vector<cv::Point>>{corners},
                     cv::Scalar(to_bgr(area.colour)));
    }
    for (const Figure::Line& line : figure.lines) {
        cv::line(image, to_pixel(line.from), to_pixel(line.to), cv::Scalar(to_bgr(line.colour)),
                 line.thickness, cv::LINE_AA);
    }
    for (const Figure::Label& label : figure.labels) {
        const std::u32string text = characters_of(label.text.in(language));
        const int width = text_width(text);
        cv::Point start = to_pixel(label.baseline);
        start.x -= width * static_cast<int>(label.align) / 2;
        start.x = std::max(0, std::min(start.x, figure.width - width));
        write_text(image, text, start, to_bgr(label.colour));
    }
    return image;
}

int band_height(const std::vector<TextLine>& lines, int width, Language language) {
    return lines.empty()
               ? 0
               : static_cast<int>(rows_of(lines, width, language).size()) * kTextHeight + kMargin;
}

void paint_text(cv::Mat& image, const std::vector<TextLine>& lines, Side side, Language language) {
    if (lines.empty()) {
        return;
    }
    const int height = std::min(image.rows, band_height(lines, image.cols, language));
    cv::Mat band =
        image(cv::Rect(0, side == Side::top ? 0 : image.rows - height, image.cols, height));
    band *= 0.25;
    cv::Point baseline(kMargin, 0);
    for (const TextRow& row : rows_of(lines, image.cols, language)) {
        baseline = {kMargin, baseline.y + kTextHeight};
        for (size_t start = 0, end = 0; end != row.text.npos; start = end + 1) {
            end = row.text.find('\t', start);
            const std::u32string cell = row.text.substr(start, end - start);
            write_text(band, cell, baseline, to_bgr(row.colour));
            baseline.x += (text_width(cell) / kColumnWidth + 1) * kColumnWidth;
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

void save_screenshot(const cv::Mat& image, Language language) {
    std::string name;
    for (int number = 1; name.empty() || fs::exists(name); ++number) {
        name = "screenshot-" + std::to_string(number) + ".png";
    }
    try {
        save_image(image, name);
        std::cout << say("window.saved", {name}).in(language) << std::endl;
    } catch (const std::runtime_error& error) {
        std::cerr << "error: " << error.what() << "\n";
    }
}

}  // namespace rasterlab
