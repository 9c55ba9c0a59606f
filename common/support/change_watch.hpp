#pragma once

#include <map>
#include <vector>

#include <functional>
#include "common/support/files.hpp"

namespace rasterlab {

/// Notices saves to files. It compares sizes and times and does not use
/// inotify, which is silent on the Windows drives that WSL mounts.
class ChangeWatch {
public:
    /// The paths are listed again after each change.
    explicit ChangeWatch(std::function<std::vector<fs::path>()> list_paths)
        : list_paths_(std::move(list_paths)) {}

    /// True the first time, and after that once for each change that has settled.
    bool has_changed();

    /// The files that came, went or were saved in the last change.
    const std::vector<fs::path>& changed_files() const { return changed_; }

private:
    using Stamps = std::map<fs::path, std::pair<std::uintmax_t, fs::file_time_type>>;

    Stamps take_stamps();

    std::function<std::vector<fs::path>()> list_paths_;
    /// The files and folders to look at. A folder's time changes when a file comes or goes.
    std::vector<fs::path> watched_;
    Stamps seen_;
    Stamps sources_;
    std::vector<fs::path> changed_;
};

}  // namespace rasterlab
