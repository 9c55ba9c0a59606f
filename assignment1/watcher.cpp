// The `watch` target: at every save it builds again, prints the verdict and redraws the window. It
// holds none of the student's code, so it outlives their crashes and keeps its camera.
#include <chrono>
#include <iostream>
#include <thread>

#include "assignment1/check/child_calls.hpp"
#include "assignment1/viewer/viewer.hpp"
#include "common/window/window.hpp"

namespace rasterlab::assignment1 {
namespace {

Functions rebuild(Language language) {
    const fs::path programs = RASTERLAB_PROGRAMS;
    const bool is_built =
        run_in(programs.parent_path(),
               "cmake --build . --target Rasterizer self_check " RASTERLAB_BUILD_FLAGS);
    if (is_built) {
        run_in(programs, self_check_command());
    }
    std::cout << say("watching").in(language) << std::endl;
    if (!is_built) {
        return {{}, say("check.broken")};
    }
    return {remembering([=](Function function, const std::vector<Arguments>& calls) {
        return call_in_child(programs, function, calls);
    })};
}

Reloader follow_saves(const ViewerOptions& options) {
    Reloader reload =
        [&options, is_announced = false,
         built = std::optional<fs::file_time_type>()]() mutable -> std::optional<Functions> {
        // While an editor saves it, the file may be gone for a moment.
        std::error_code is_gone;
        const fs::file_time_type saved = fs::last_write_time(RASTERLAB_ANSWER, is_gone);
        if (built && (is_gone || saved == built)) {
            return std::nullopt;
        }
        is_announced = !is_announced;
        if (is_announced) {
            return Functions{.call = {}, .are_building = true};
        }
        built = saved;
        return rebuild(options.language);
    };
    if (!display_is_named()) {
        std::cout << say("check.no_window").in(options.language) << std::endl;
        for (;; std::this_thread::sleep_for(std::chrono::milliseconds(150))) {
            reload();
        }
    }
    return reload;
}

}  // namespace
}  // namespace rasterlab::assignment1

int main(int argc, char** argv) {
    using namespace rasterlab::assignment1;
    return run_viewer(argc, argv, Host::watcher, follow_saves);
}
