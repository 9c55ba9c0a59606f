#pragma once

#include <map>
#include <vector>

#include "common/io/files.hpp"

namespace rasterlab {

/// Notices saves to a submission's source files. It compares sizes and times and does not use
/// inotify, which is silent on the Windows drives that WSL mounts.
class ChangeWatch {
public:
    explicit ChangeWatch(fs::path submission) : submission_(std::move(submission)) {}

    /// True the first time, and after that once for each change that has settled.
    bool has_changed();

private:
    using Stamps = std::map<fs::path, std::pair<std::uintmax_t, fs::file_time_type>>;

    Stamps take_stamps();

    fs::path submission_;
    /// The files and folders to look at. A folder's time changes when a file comes or goes.
    std::vector<fs::path> watched_;
    Stamps seen_;
    Stamps sources_;
};

}  // namespace rasterlab
