#pragma once

#include "common/viewer/font.hpp"
#include "common/viewer/paint.hpp"

namespace rasterlab {

/// The window's colours.
namespace theme {
constexpr Colour kPanel{28, 31, 38};
constexpr Colour kBar{42, 46, 56};
constexpr Colour kText{230, 233, 239};
constexpr Colour kFaint{152, 161, 177};
constexpr Colour kAccent{112, 184, 255};
constexpr Colour kGood{96, 212, 142};
constexpr Colour kWarning{242, 194, 80};
constexpr Colour kBad{255, 124, 116};
}  // namespace theme

/// A column of text, tables and pictures for the side of the window. Text wraps to its width, and
/// what is too long for the window goes on further pages, so nothing is ever cut off.
class Panel {
public:
    static constexpr int kWidth = 356;

    explicit Panel(Language language = Language::en) : language_(language) {}

    /// It stays on one page with what follows it. `aside` stands at the right.
    void add_heading(const Text& words, const Text& aside = {}, Colour colour = theme::kText);
    /// Nothing if there are no words.
    void add_text(const Text& words, Colour colour = theme::kText);
    /// The words hang beside a label that has `room` pixels.
    void add_labelled(const Text& label, const Text& words, int room,
                      Colour label_colour = theme::kFaint);
    /// A dot, which is filled or a ring, then the words, and `aside` at the right.
    void add_entry(const Text& words, const Text& aside, Colour colour, bool is_filled);
    /// Rows of numbers, aligned at their decimal points.
    void add_table(const std::vector<std::vector<float>>& rows);
    /// It must be `kWidth` wide.
    void add_picture(const cv::Mat& picture);
    void add_gap();
    void append(const Panel& more);

    /// All of it on one page.
    int height() const;
    /// At least one. None is higher than `height`.
    std::vector<cv::Mat> pages(int height) const;

private:
    struct Strip {
        cv::Mat image;
        bool stays_with_next = false;
        /// It is dropped at the end of a page.
        bool is_gap = false;
    };

    cv::Mat& add_strip(int height, bool stays_with_next = false);
    void add_spacing(int height);
    void add_lines(const Text& words, int left, int right, Colour colour, Font font);

    Language language_;
    std::vector<Strip> strips_;
};

}  // namespace rasterlab
