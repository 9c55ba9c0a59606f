#include "common/grader/sandbox/hidden_files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "common/grader/sandbox/scratch.hpp"

namespace rasterlab {

bool HiddenFiles::hide(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) {
        return false;
    }
    const bool is_closed_by_owner = geteuid() == 0 && status.st_uid != kJobUser;
    if (chmod(path.c_str(), is_closed_by_owner ? status.st_mode & S_IRWXU : 0) != 0) {
        return false;
    }
    before_.emplace(before_.begin(), path, static_cast<fs::perms>(status.st_mode & ALLPERMS));
    return true;
}

HiddenFiles::~HiddenFiles() {
    for (const auto& [path, permissions] : before_) {
        std::error_code is_gone;
        fs::permissions(path, permissions, is_gone);
    }
}

}  // namespace rasterlab
