#pragma once

#include <utility>
#include <vector>

#include "common/support/files.hpp"

namespace rasterlab {

/// Keeps files and folders from jobs by their permissions, for a system without Landlock. They get
/// their old permissions back at the end of its scope.
class HiddenFiles {
public:
    HiddenFiles() = default;
    HiddenFiles(const HiddenFiles&) = delete;
    HiddenFiles& operator=(const HiddenFiles&) = delete;
    ~HiddenFiles();

    /// Root's jobs run as another user, so root can still read it. Anyone else's run as that same
    /// user, who then cannot read it either. False if it is not ours to change.
    bool hide(const fs::path& path);

private:
    std::vector<std::pair<fs::path, fs::perms>> before_;
};

}  // namespace rasterlab
