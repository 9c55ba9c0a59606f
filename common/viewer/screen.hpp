#pragma once

#include <memory>

#include "common/viewer/viewer.hpp"

/// All that is in the window: the picture, the panel beside it, and the status line below both.
namespace rasterlab {

/// What is known of the student's code.
struct Loaded {
    std::shared_ptr<const Result> result = {};
    /// Why it cannot be drawn, if it cannot: a compile error, for instance.
    Text obstacle = {};
};

enum class Tab { view, findings, keys };

struct Screen {
    Language language;
    std::vector<Key> keys;
    cv::Size picture_size;
    Tab tab = Tab::view;
    /// Of the panel. It counts up for ever, and wraps round.
    size_t page = 0;
    Loaded loaded = {};
    Painted painted = {};
    /// What the program is busy with. It takes the place of the score.
    Text activity = {};
    /// Something that just happened. It takes the place of the first mistake.
    Text news = {};
};

cv::Mat paint_screen(const Screen& screen);

/// For a file, which has no pages to turn: as high as the panel needs.
cv::Mat paint_screen_unpaged(const Screen& screen);

/// The room for the picture in a window of this size.
cv::Size picture_size_in(cv::Size window);

/// Takes the keys and clicks that are the panel's. False for any other input.
bool apply_to_panel(Screen& screen, const Input& input);

}  // namespace rasterlab
