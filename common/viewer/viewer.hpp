#pragma once

#include "common/judging/calls.hpp"
#include "common/student/flags.hpp"
#include "common/viewer/input.hpp"
#include "common/viewer/paint.hpp"

namespace rasterlab {

/// What --help says of a viewer, besides what all have in common.
struct Manual {
    Text purpose;
    std::vector<Flag> flags;
    /// Each is a key, a tab and what the key does.
    std::vector<Text> keys;
    /// The arguments of each.
    Strings examples;
    /// What to suggest where there is no display.
    std::string flags_for_picture;
};

struct Painted {
    cv::Mat image;
    /// Why it shows less than it should. These go to the terminal too.
    std::vector<Text> problems = {};
};

/// What an assignment shows of a student's code. shell.hpp does the rest.
class Viewer {
public:
    virtual ~Viewer() = default;

    virtual Manual manual() const = 0;
    /// Throws UsageError.
    virtual void read(const FlagValues& values) = 0;
    /// From now on it shows this code, which is written against the handout's header.
    virtual void take(const Caller& call) = 0;

    /// False if the flags ask for a picture or a printout instead.
    virtual bool wants_window() const = 0;
    /// Writes that, and returns its problems.
    virtual std::vector<Text> write(Language language) = 0;

    virtual cv::Size window_size() const = 0;
    /// Any lines of `help` go at the top.
    virtual Painted paint(const std::vector<TextLine>& help, Language language) = 0;
    virtual Request apply(const Input& input) = 0;
    virtual bool shows_help() const = 0;
    /// The picture changes with no input.
    virtual bool is_moving() const { return false; }
};

}  // namespace rasterlab
