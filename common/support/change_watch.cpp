#include "common/support/change_watch.hpp"

#include <chrono>
#include <thread>
#include <utility>

namespace rasterlab {

ChangeWatch::Stamps ChangeWatch::take_stamps() {
    Stamps stamps;
    std::error_code ignored;
    for (const fs::path& path : watched_) {
        stamps[path] = {fs::file_size(path, ignored), fs::last_write_time(path, ignored)};
    }
    return stamps;
}

bool ChangeWatch::has_changed() {
    const bool is_first = watched_.empty();
    if (!is_first && take_stamps() == seen_) {
        return false;
    }
    // An editor saves in several steps, so give it a moment to finish.
    std::this_thread::sleep_for(std::chrono::milliseconds(is_first ? 0 : 15));
    watched_ = list_paths_();
    seen_ = take_stamps();
    Stamps sources = seen_;
    std::erase_if(sources, [](const auto& entry) { return fs::is_directory(entry.first); });
    return std::exchange(sources_, sources) != sources || is_first;
}

}  // namespace rasterlab
