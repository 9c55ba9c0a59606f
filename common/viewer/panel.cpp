#include "common/viewer/panel.hpp"

#include <fmt/format.h>

#include <opencv2/imgproc.hpp>

#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"
#include "common/support/wrapping.hpp"

namespace rasterlab {
namespace {

constexpr int kLineHeight = 20;
constexpr int kBaseline = 15;
constexpr int kGapHeight = 12;
constexpr Font kHeadingFont{15, true};
constexpr Font kSmallFont{13};

void write_at_right(cv::Mat& line, const std::string& text, Colour colour) {
    write_text(line, text, {line.cols - text_width(text, kSmallFont), kBaseline}, colour,
               kSmallFont);
}

}  // namespace

cv::Mat& Panel::add_strip(int height, bool stays_with_next) {
    strips_.push_back({cv::Mat(height, kWidth, CV_8UC3, to_bgr(theme::kPanel)), stays_with_next});
    return strips_.back().image;
}

/// Makes the last strip that much higher.
void Panel::add_spacing(int height) {
    strips_.back().image.push_back(cv::Mat(height, kWidth, CV_8UC3, to_bgr(theme::kPanel)));
}

/// Between the columns `left` and `right`.
void Panel::add_lines(const Text& words, int left, int right, Colour colour, Font font) {
    const auto fits = [&](const std::string& text, size_t /*line*/) {
        return left + text_width(text, font) <= right;
    };
    for (const std::string& paragraph : split(printable(words.in(language_), true), '\n')) {
        for (const std::string& line : wrap_lines(join(split(paragraph, '\t'), " "), fits, true)) {
            write_text(add_strip(kLineHeight, font.is_bold), line, {left, kBaseline}, colour, font);
        }
    }
}

void Panel::add_heading(const Text& words, const Text& aside, Colour colour) {
    const std::string& remark = aside.in(language_);
    const int room = kWidth - text_width(words.in(language_), kHeadingFont) - kGapHeight;
    add_lines(words, 0, kWidth, colour, kHeadingFont);
    if (text_width(remark, kSmallFont) <= room) {
        write_at_right(strips_.back().image, remark, theme::kFaint);
    } else if (!remark.empty()) {
        add_lines(aside, 0, kWidth, theme::kFaint, kSmallFont);
        strips_.back().stays_with_next = true;
    }
    add_spacing(3);
}

void Panel::add_text(const Text& words, Colour colour) {
    if (!words.empty()) {
        add_lines(words, 0, kWidth, colour, {});
    }
}

void Panel::add_labelled(const Text& label, const Text& words, int room, Colour label_colour) {
    const size_t first = strips_.size();
    add_lines(words, room, kWidth, theme::kText, {});
    write_text(strips_[first].image, label.in(language_), {0, kBaseline}, label_colour);
    add_spacing(3);
}

void Panel::add_entry(const Text& words, const Text& aside, Colour colour, bool is_filled) {
    const size_t first = strips_.size();
    const std::string& remark = aside.in(language_);
    add_lines(words, 20, kWidth - text_width(remark, kSmallFont) - 8, theme::kText, {});
    cv::Mat& line = strips_[first].image;
    cv::circle(line, {6, kLineHeight / 2}, 5, to_bgr(colour), is_filled ? cv::FILLED : 1,
               cv::LINE_AA);
    write_at_right(line, remark, colour);
    add_spacing(2);
}

void Panel::add_table(const std::vector<std::vector<float>>& rows) {
    constexpr int kRowHeight = 18;
    constexpr int kPadding = 5;
    cv::Mat& table = add_strip(static_cast<int>(rows.size()) * kRowHeight + 2 * kPadding);
    table = to_bgr(theme::kBar);
    int baseline = kPadding + kRowHeight - 4;
    for (const std::vector<float>& row : rows) {
        const int cell = (kWidth - 2 * kPadding) / static_cast<int>(row.size());
        int right = 0;
        for (const float number : row) {
            const std::string fixed = fixed_number(number);
            const std::string text = fixed.size() > 10 ? fmt::format("{:.2e}", number) : fixed;
            right += cell;
            write_text(table, text, {right - text_width(text, kSmallFont), baseline},
                       number == 0 ? theme::kFaint : theme::kText, kSmallFont);
        }
        baseline += kRowHeight;
    }
}

void Panel::add_picture(const cv::Mat& picture) {
    strips_.push_back({picture});
}

void Panel::add_gap() {
    if (!strips_.empty() && !strips_.back().is_gap) {
        add_strip(kGapHeight);
        strips_.back().is_gap = true;
    }
}

void Panel::append(const Panel& more) {
    add_gap();
    rasterlab::append(strips_, more.strips_);
}

int Panel::height() const {
    int total = 0;
    for (const Strip& strip : strips_) {
        total += strip.image.rows;
    }
    return total;
}

std::vector<cv::Mat> Panel::pages(int height) const {
    std::vector<cv::Mat> pages = {cv::Mat(0, kWidth, CV_8UC3)};
    cv::Mat block;
    for (const Strip& strip : strips_) {
        if (strip.is_gap && pages.back().rows + strip.image.rows > height) {
            continue;
        }
        block.push_back(strip.image);
        if (strip.stays_with_next && &strip != &strips_.back()) {
            continue;
        }
        if (block.rows > height) {
            cv::Mat shrunk(height, kWidth, CV_8UC3, to_bgr(theme::kPanel));
            const cv::Mat place = shrunk(fitting_place(block.size(), shrunk.size()));
            cv::resize(block, place, place.size(), 0, 0, cv::INTER_AREA);
            block = shrunk;
        }
        if (pages.back().rows + block.rows > height) {
            pages.emplace_back(0, kWidth, CV_8UC3);
        }
        pages.back().push_back(block);
        block = cv::Mat();
    }
    return pages;
}

}  // namespace rasterlab
