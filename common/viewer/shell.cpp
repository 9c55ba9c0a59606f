#include "common/viewer/shell.hpp"
#include <fmt/format.h>
#include <chrono>
#include <iostream>
#include <utility>
#include "common/support/strings.hpp"
#include "common/viewer/font.hpp"
#include "common/viewer/window.hpp"

namespace rasterlab {
namespace {

std::vector<Flag> all_flags(const Manual& manual, const Host& host) {
    std::vector<Flag> flags = host.flags;
    append(flags, manual.flags);
    // clang-format off
    flags.insert(flags.end(), {
        {"--lang", "en|zh", {"The language of messages; the locale's by default", "提示所用的语言，默认跟随系统"}},
        {"--version", "", {"Print the version", "显示版本"}},
        {"--help", "", {"Print this help", "显示本帮助"}, "-h"},
    });
    // clang-format on
    return flags;
}

std::vector<Text> all_keys(const Manual& manual) {
    std::vector<Text> keys = manual.keys;
    keys.insert(keys.end(), {say("keys.screenshot"), say("keys.help")});
    return keys;
}

std::string help_page(const Manual& manual, const Host& host, Language language) {
    std::string keys;
    for (const Text& key : all_keys(manual)) {
        keys += "  " + key.in(language) + "\n";
    }
    std::string examples = "  " + host.command + "\n";
    for (const std::string& arguments : manual.examples) {
        examples += fmt::format("  {} {}\n", host.command, arguments);
    }
    const std::string flags = describe_flags(all_flags(manual, host), language);
    return say("viewer.help", {manual.purpose, host.command, flags, keys, examples}).in(language);
}

Language language_in(const FlagValues& values) {
    const std::string name = values.contains("--lang") ? values.at("--lang") : "";
    if (values.contains("--lang") && !is_one_of(name, {"en", "zh"})) {
        throw UsageError("--lang needs en or zh, not \"" + name + "\"");
    }
    return language_named(name);
}

void complain(const std::vector<Text>& problems, Language language) {
    for (const Text& problem : problems) {
        std::cerr << escape_controls(problem.in(language), true) << "\n";
    }
}

/// An open window, and what it shows.
struct Session {
    Viewer& viewer;
    Feed& feed;
    Language language;
    /// Why there is no code to show.
    Text notice = {};
    bool is_building = false;

    std::vector<Text> printed = {};
};

cv::Mat paint_window(Session& session) {
    const Language language = language_that_shows(session.language);
    const std::vector<Text> keys =
        session.viewer.shows_help() ? all_keys(session.viewer.manual()) : std::vector<Text>();
    std::vector<TextLine> help;
    help.reserve(keys.size());
    for (const Text& key : keys) {
        help.push_back({key});
    }
    Painted painted;
    if (session.notice.empty()) {
        painted = session.viewer.paint(help, language);
    } else {
        TextLine notice{session.notice};
        if (!session.is_building) {
            notice.colour = kWarningColour;
            painted.problems = {session.notice};
        }
        painted.image = cv::Mat::zeros(session.viewer.window_size(), CV_8UC3);
        paint_text(painted.image, help, Side::top, language);
        paint_text(painted.image, {notice}, Side::bottom, language);
    }
    if (painted.problems != session.printed && !session.feed.prints_verdict) {
        complain(painted.problems, session.language);
    }
    session.printed = painted.problems;
    return painted.image;
}

/// A save takes two turns, so that the window can say "building" first. True if there is news.
bool follow_saves(Session& session) {
    if (std::exchange(session.is_building, false)) {
        session.notice = session.feed.load();
        return true;
    }
    if (session.feed.watch && session.feed.watch->has_changed()) {
        session.notice = say("check.building");
        session.is_building = true;
    }
    return session.is_building;
}

void run_window(Session session) {
    using namespace std::chrono_literals;
    if (language_that_shows(session.language) != session.language) {
        complain({say("window.no_font")}, session.language);
    }
    Window window("Rasterizer (H for help)", session.viewer.manual().flags_for_picture);
    session.notice = session.feed.watch ? Text() : session.feed.load();
    const auto idle = session.feed.watch ? 150ms : 60'000ms;
    for (bool is_stale = true;;) {
        const bool is_moving = session.viewer.is_moving();
        if (follow_saves(session) || is_stale) {
            window.show(paint_window(session));
        }
        const std::vector<Input> inputs = window.wait(is_moving ? 15ms : idle);
        is_stale = is_moving || !inputs.empty();
        for (const Input& input : inputs) {
            const Request request = session.viewer.apply(input);
            if (request == Request::quit) {
                return;
            }
            if (request == Request::screenshot) {
                save_screenshot(paint_window(session), session.language);
            }
        }
    }
}

}  // namespace

int run_viewer(int argc, char** argv, Viewer& viewer, const Host& host) try {
    const FlagValues values = read_flags(all_flags(viewer.manual(), host), {argv + 1, argv + argc});
    const Language language = language_in(values);
    if (values.contains("--help") || values.contains("--version")) {
        std::cout << (values.contains("--help") ? help_page(viewer.manual(), host, language)
                                                : "rasterlab " RASTERLAB_VERSION "\n");
        return 0;
    }
    viewer.read(values);
    Feed feed = host.open(values, language);
    if (viewer.wants_window()) {
        run_window({viewer, feed, language});
        return 0;
    }
    const Text error = feed.load();
    complain(error.empty() ? viewer.write(language) : std::vector{error}, language);
    return error.empty() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "error: " << escape_controls(error.what(), true) << "\n";
    return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
}

}  // namespace rasterlab
