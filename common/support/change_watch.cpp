#include "common/support/change_watch.hpp"

#include <chrono>
#include <thread>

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
    changed_.clear();
    for (const auto& [one, other] : {std::pair(&sources, &sources_), {&sources_, &sources}}) {
        for (const auto& [path, stamp] : *one) {
            if (!other->contains(path) || other->at(path) != stamp) {
                changed_.push_back(path);
            }
        }
    }
    sources_ = sources;
    return !changed_.empty() || is_first;
}

}  // namespace rasterlab
