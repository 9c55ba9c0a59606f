#include "common/viewer/hosts.hpp"
#include <fmt/format.h>
#include <iostream>
#include <thread>
#include "common/student/child_calls.hpp"
#include "common/viewer/shell.hpp"
#include "common/viewer/window.hpp"

namespace rasterlab {
namespace {

/// Returns what went wrong, if the student's functions cannot be called afterwards.
Text build_and_check(const Project& project) try {
    if (!run_in(fs::path(project.programs).parent_path(),
                fmt::format("cmake --build . --target Rasterizer{0} self_check{0} {1}",
                            project.suffix, project.build_flags))) {
        return say("check.broken");
    }
    // No call is made. It only shows whether the self-check starts.
    child_caller(project)("none", {});
    run_in(project.programs, self_check_command(project));
    return {};
} catch (const StartError& error) {
    std::cerr << "error: " << error.what() << "\n";
    return say("check.unstartable");
}

[[noreturn]] void follow_without_window(Feed& feed, Language language) {
    std::cout << say("check.no_window").in(language) << std::endl;
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(150))) {
        if (feed.watch->has_changed()) {
            feed.load();
        }
    }
}

}  // namespace

int run_rasterizer(int argc, char** argv, Viewer& viewer, LinkedCall call_linked) {
    const auto load = [&] {
        viewer.take(linked_caller(call_linked));
        return Text();
    };
    return run_viewer(argc, argv, viewer,
                      {[&](const FlagValues&, Language) { return Feed{load}; }});
}

int run_watcher(int argc, char** argv, Viewer& viewer, const Project& project) {
    const auto open = [&](const FlagValues&, Language language) {
        const auto load = [&, language] {
            Text error = build_and_check(project);
            if (error.empty()) {
                viewer.take(child_caller(project));
            }
            std::cout << say("watching").in(language) << std::endl;
            return error;
        };
        Feed feed{load, ChangeWatch([&] { return std::vector<fs::path>{project.answer}; }), true};
        if (!display_is_named()) {
            follow_without_window(feed, language);
        }
        return feed;
    };
    return run_viewer(argc, argv, viewer, {open});
}

}  // namespace rasterlab
