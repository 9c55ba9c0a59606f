#include "common/student/saves.hpp"

#include <fmt/format.h>

#include <chrono>
#include <iostream>
#include <thread>

#include "common/student/child_calls.hpp"

namespace rasterlab {
namespace {

SaveFollower::News run_check(const Project& project) try {
    call_in_child(project, "none", {});
    run_in(project.programs, project.self_check());
    return SaveFollower::News::built;
} catch (const StartError& error) {
    std::cerr << "error: " << error.what() << "\n";
    return SaveFollower::News::unstartable;
}

}  // namespace

SaveFollower::News SaveFollower::poll() {
    // While an editor saves it, the file may be gone for a moment.
    std::error_code is_gone;
    const fs::file_time_type saved = fs::last_write_time(project_.answer, is_gone);
    if (built_ && (is_gone || saved == built_)) {
        return News::none;
    }
    is_announced_ = !is_announced_;
    if (is_announced_) {
        return News::saved;
    }
    built_ = saved;
    const bool is_built =
        run_in(project_.programs.parent_path(),
               fmt::format("cmake --build . --target Rasterizer{0} self_check{0} {1}",
                           project_.suffix, project_.build_flags));
    const News news = is_built ? run_check(project_) : News::broken;
    std::cout << say("watching").in(language_) << std::endl;
    return news;
}

void SaveFollower::follow_without_window() {
    std::cout << say("check.no_window").in(language_) << std::endl;
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(150))) {
        poll();
    }
}

}  // namespace rasterlab
