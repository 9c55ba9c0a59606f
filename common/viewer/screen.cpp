#include "common/viewer/screen.hpp"

#include <opencv2/imgproc.hpp>

#include "common/support/unicode.hpp"
#include "common/support/wrapping.hpp"
#include "common/viewer/verdict_panel.hpp"

namespace rasterlab {
namespace {

constexpr int kMargin = 16;
constexpr int kSideWidth = Panel::kWidth + 2 * kMargin;
constexpr int kTabWidth = kSideWidth / 3;
constexpr int kTabsHeight = 40;
constexpr int kPanelInset = 12;
constexpr int kPanelTop = kTabsHeight + kPanelInset;
constexpr int kFooterHeight = 24;
constexpr int kStatusHeight = 34;
/// The least room for the picture, so that the status line and the panel have theirs.
constexpr int kLeastSide = 300;
constexpr Font kStrong{14, true};

cv::Size room_for(cv::Size picture) {
    return {std::max(picture.width, kLeastSide), std::max(picture.height, kLeastSide)};
}

Panel keys_panel(const Screen& screen) {
    int widest = 0;
    for (const Key& key : screen.keys) {
        widest = std::max(widest, text_width(key.name.in(screen.language)));
    }
    Panel panel(screen.language);
    for (const Key& key : screen.keys) {
        panel.add_labelled(key.name, key.action, widest + 14, theme::kAccent);
    }
    return panel;
}

Panel panel_of(const Screen& screen) {
    if (screen.tab == Tab::keys) {
        return keys_panel(screen);
    }
    const auto& [result, obstacle] = screen.loaded;
    Panel panel(screen.language);
    if (result && screen.tab == Tab::findings) {
        panel.append(findings_panel(*result, screen.language));
    }
    if (!result || result->evidence.status == Status::graded) {
        panel.add_gap();
        panel.add_text(obstacle, theme::kBad);
    }
    panel.append(screen.painted.above);
    for (const Text& problem : screen.painted.problems) {
        panel.add_gap();
        panel.add_text(problem, theme::kWarning);
    }
    if (result && screen.tab == Tab::view) {
        panel.append(steps_panel(*result, screen.language));
    }
    panel.append(screen.painted.below);
    return panel;
}

void write_centred(cv::Mat& image, const std::string& text, cv::Point middle, Colour colour,
                   Font font = {}) {
    write_text(image, text, middle + cv::Point(-text_width(text, font) / 2, 5), colour, font);
}

void paint_picture_area(cv::Mat area, const Screen& screen) {
    const cv::Mat& picture = screen.painted.picture;
    if (picture.empty()) {
        const Text words = screen.activity.empty() ? say("window.no_picture") : screen.activity;
        write_centred(area, words.in(screen.language), {area.cols / 2, area.rows / 2},
                      theme::kFaint);
    } else if (picture.cols > area.cols || picture.rows > area.rows) {
        // The window has shrunk, and the next picture is still being painted.
        fitted_into(picture, area.size()).copyTo(area);
    } else {
        const cv::Point corner((area.cols - picture.cols) / 2, (area.rows - picture.rows) / 2);
        picture.copyTo(area(cv::Rect(corner, picture.size())));
    }
}

void paint_tabs(cv::Mat& side, const Screen& screen) {
    const std::vector<Text> names = {say("tab.view"), say("tab.findings"), say("tab.keys")};
    side.row(kTabsHeight - 1) = to_bgr(theme::kBar);
    for (int i = 0; i < 3; ++i) {
        const bool is_open = static_cast<Tab>(i) == screen.tab;
        write_centred(side, names[i].in(screen.language),
                      {i * kTabWidth + kTabWidth / 2, kTabsHeight / 2},
                      is_open ? theme::kText : theme::kFaint, {14, is_open});
        if (is_open) {
            side(cv::Rect(i * kTabWidth + kMargin, kTabsHeight - 2, kTabWidth - 2 * kMargin, 2)) =
                to_bgr(theme::kAccent);
        }
    }
}

void paint_side(cv::Mat side, const Screen& screen, const Panel& panel) {
    side = to_bgr(theme::kPanel);
    paint_tabs(side, screen);
    std::vector<cv::Mat> pages = panel.pages(side.rows - kPanelTop - kPanelInset);
    if (pages.size() > 1) {
        pages = panel.pages(side.rows - kPanelTop - kFooterHeight);
        const Text footer = say("window.page", {screen.page % pages.size() + 1, pages.size()});
        write_centred(side, footer.in(screen.language),
                      {side.cols / 2, side.rows - kFooterHeight / 2}, theme::kAccent, {13});
    }
    if (const cv::Mat& page = pages[screen.page % pages.size()]; !page.empty()) {
        page.copyTo(side(cv::Rect({kMargin, kPanelTop}, page.size())));
    }
}

StatusLine status_line(const Screen& screen) {
    const auto& [result, obstacle] = screen.loaded;
    StatusLine status =
        result ? status_of(*result) : StatusLine{say("window.no_score"), theme::kFaint};
    if (!screen.activity.empty()) {
        status = {screen.activity, theme::kWarning};
    }
    return screen.news.empty()
               ? status
               : StatusLine{status.headline, status.colour, screen.news, theme::kText};
}

/// As many words as fit, and then an ellipsis. The panel has the rest.
std::string shortened_to(const std::string& text, int width) {
    const auto fits = [&](const std::string& line, size_t /*number*/) {
        return text_width(line + "…") <= width;
    };
    if (text_width(text) <= width) {
        return text;
    }
    const std::string start = wrap_lines(text, fits, false).front();
    return fits(start, 0) ? start + "…" : "";
}

void paint_status(cv::Mat bar, const Screen& screen) {
    constexpr int kStatusBaseline = kStatusHeight / 2 + 5;
    const StatusLine status = status_line(screen);
    const std::string& headline = status.headline.in(screen.language);
    bar = to_bgr(theme::kBar);
    cv::circle(bar, {kMargin + 5, kStatusHeight / 2}, 5, to_bgr(status.colour), cv::FILLED,
               cv::LINE_AA);
    int left = kMargin + 20;
    write_text(bar, headline, {left, kStatusBaseline}, theme::kText, kStrong);
    left += text_width(headline, kStrong) + kMargin;

    const std::string view =
        shortened_to(screen.painted.status.in(screen.language), bar.cols - kMargin - left);
    const int right = bar.cols - kMargin - text_width(view);
    write_text(bar, view, {right, kStatusBaseline}, theme::kFaint);
    write_text(bar,
               shortened_to(printable(status.detail.in(screen.language)), right - kMargin - left),
               {left, kStatusBaseline}, status.detail_colour);
}

cv::Mat paint_with(const Screen& screen, const Panel& panel, cv::Size room) {
    cv::Mat image = cv::Mat::zeros(room + cv::Size(kSideWidth, kStatusHeight), CV_8UC3);
    paint_picture_area(image(cv::Rect({}, room)), screen);
    paint_side(image(cv::Rect(room.width, 0, kSideWidth, room.height)), screen, panel);
    paint_status(image.rowRange(room.height, image.rows), screen);
    return image;
}

}  // namespace

cv::Mat paint_screen(const Screen& screen) {
    return paint_with(screen, panel_of(screen), room_for(screen.picture_size));
}

cv::Mat paint_screen_unpaged(const Screen& screen) {
    const Panel panel = panel_of(screen);
    cv::Size room = room_for(screen.picture_size);
    room.height = std::max(room.height, kPanelTop + panel.height() + kPanelInset);
    return paint_with(screen, panel, room);
}

cv::Size picture_size_in(cv::Size window) {
    return room_for(window - cv::Size(kSideWidth, kStatusHeight));
}

bool apply_to_panel(Screen& screen, const Input& input) {
    const int key = typed_key(input);
    const cv::Size room = room_for(screen.picture_size);
    const int x = static_cast<int>(input.dx) - room.width;
    const bool is_on_panel = input.kind == Input::Kind::click && x >= 0;
    if (key == 'i' || key == 'h') {
        const Tab asked = key == 'i' ? Tab::findings : Tab::keys;
        screen.tab = screen.tab == asked ? Tab::view : asked;
        screen.page = 0;
    } else if (is_on_panel && input.dy < kTabsHeight) {
        screen.tab = static_cast<Tab>(std::min(2, x / kTabWidth));
        screen.page = 0;
    } else if (key == kTabKey || is_on_panel) {
        ++screen.page;
    } else {
        return false;
    }
    return true;
}

}  // namespace rasterlab
