#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>

#include "common/grader/sandbox/descriptor.hpp"

namespace rasterlab {

/// `nobody`: who jobs run as when the grader is root.
constexpr uid_t kJobUser = 65534;

/// A folder under $RASTERLAB_CACHE or /var/tmp/rasterlab-UID, made if need be. It is not under the
/// home folder, because root's is closed to the user that jobs run as.
fs::path cache_folder(const std::string& name);

/// The same folder of root's cache, if this is another user and can trust it.
std::optional<fs::path> roots_cache_folder(const std::string& name);

/// Locks a folder with flock's `operation`. Gives no descriptor if it cannot.
Descriptor lock_folder(const fs::path& folder, int operation);

/// Writes a file that jobs can read whatever the umask.
void write_for_jobs(const fs::path& path, std::string_view bytes);

/// A new folder in which jobs can work, removed at the end of its scope. If the grader is killed
/// first, a later run removes it.
class Scratch {
public:
    explicit Scratch(const std::string& area = "scratch", const std::string& prefix = "");
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const fs::path& path() const { return path_; }

    /// Takes the folder back from the jobs' user.
    void reclaim() const;

    /// Reclaims the folder, lets every job read it, and leaves it in place.
    void keep();

private:
    fs::path path_;
    Descriptor in_use_;
    bool is_kept_ = false;
};

/// Removes the area's folders that nobody has locked or touched for `age`.
void sweep(const std::string& area, std::chrono::minutes age);

}  // namespace rasterlab
