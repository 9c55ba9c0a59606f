#pragma once

#include "common/judging/calls.hpp"
#include "common/judging/result.hpp"
#include "common/student/flags.hpp"
#include "common/viewer/input.hpp"
#include "common/viewer/panel.hpp"

namespace rasterlab {

struct Key {
    Text name;
    Text action;
    /// A course without the bonus does not have it.
    bool is_for_bonus = false;
};

/// What --help says of a viewer, besides what all have in common.
struct Manual {
    Text purpose;
    std::vector<Flag> flags;
    std::vector<Key> keys;
    /// The arguments of each.
    Strings examples;
    /// What to suggest where there is no display.
    std::string flags_for_picture;
};

/// One frame. Nothing is written over the picture.
struct Painted {
    cv::Mat picture;
    /// A few words for the status line, such as the angle.
    Text status = {};
    /// For the panel, above the verdict and below it.
    Panel above = Panel();
    Panel below = Panel();
    /// Why it shows less than it should. These go to the terminal too.
    std::vector<Text> problems = {};
    /// The picture changes with no input.
    bool is_moving = false;
};

/// What the flags ask for.
struct Output {
    /// A picture to write, if any. With neither this nor a printout, a window opens.
    std::optional<std::string> file = {};
    bool has_printout = false;
    /// The file shows the whole window, and not the bare picture.
    bool is_whole_window = false;
};

/// What an assignment shows of a student's code. shell.hpp does the rest.
class Viewer {
public:
    virtual ~Viewer() = default;

    virtual Manual manual() const = 0;
    /// The weights tell the course's conventions, and whether it has the bonus. Throws UsageError.
    virtual Output read(const FlagValues& values, const Weights& weights) = 0;
    /// From now on it shows this code, which is written against the handout's header.
    virtual void take(const Caller& call) = 0;

    /// Keys and resizing may change it.
    virtual cv::Size picture_size() const = 0;
    virtual void apply(const Input& input) = 0;
    /// `is_still` is for a file, which shows where any movement ends.
    virtual Painted paint(Language language, bool is_still) = 0;
    /// Writes the printout to standard output, and returns its problems.
    virtual std::vector<Text> print(Language /*language*/) { return {}; }
};

}  // namespace rasterlab
