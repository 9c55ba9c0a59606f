#include "common/grader/sandbox/scratch.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>
#include <mutex>

#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

void make_own_folder(const fs::path& folder) {
    // Others may pass through, as jobs must, but not list.
    if (mkdir(folder.c_str(), 0711) == 0) {
        chmod(folder.c_str(), 0711);
    }
    struct stat status {};
    if (lstat(folder.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) ||
        status.st_uid != geteuid() || (status.st_mode & S_IWOTH) != 0) {
        throw GraderError("cannot use " + folder.string() +
                          " as the cache: it must be a folder that you own and others cannot "
                          "write to. Set RASTERLAB_CACHE to one");
    }
}

fs::path default_cache(uid_t user) {
    return "/var/tmp/rasterlab-" + std::to_string(user);
}

/// Whether it is another user's, and that user is root, and nobody else can write to it.
bool is_roots(const fs::path& folder) {
    struct stat status {};
    return geteuid() != 0 && lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) &&
           status.st_uid == 0 && (status.st_mode & (S_IWOTH | S_IWGRP)) == 0;
}

std::optional<fs::path> chosen_cache() {
    const std::string chosen = environment_or("RASTERLAB_CACHE", "");
    return chosen.empty() ? std::nullopt
                          : std::optional(fs::weakly_canonical(fs::absolute(chosen)));
}

fs::path cache_root() {
    const std::optional<fs::path> chosen = chosen_cache();
    // An image may name root's cache for all its users, who then only read from it.
    const bool is_prepared = chosen && is_roots(*chosen / "kits");
    fs::path root = chosen && !is_prepared ? *chosen : default_cache(geteuid());
    make_own_folder(root);
    return root;
}

void give_to(const fs::path& path, uid_t user) {
    if (geteuid() == 0) {
        require_success(lchown(path.c_str(), user, user), "hand over " + path.string());
    }
}

}  // namespace

fs::path cache_folder(const std::string& name) {
    static const fs::path root = cache_root();
    make_own_folder(root / name);
    return root / name;
}

std::optional<fs::path> roots_cache_folder(const std::string& name) {
    const fs::path root = chosen_cache().value_or(default_cache(0));
    return is_roots(root) && is_roots(root / name) ? std::optional(root / name) : std::nullopt;
}

Descriptor lock_folder(const fs::path& folder, int operation) {
    Descriptor handle(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    return handle.get() >= 0 && flock(handle.get(), operation) == 0 ? std::move(handle)
                                                                    : Descriptor();
}

void write_for_jobs(const fs::path& path, std::string_view bytes) {
    // A file that takes another's place is flushed to the disk, which a job's has no need of.
    fs::remove(path);
    write_file(path, bytes);
    require_success(chmod(path.c_str(), 0644), "share " + path.string());
}

void sweep(const std::string& area, std::chrono::minutes age) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(cache_folder(area))) {
        if (entry.last_write_time(ignored) < fs::file_time_type::clock::now() - age &&
            lock_folder(entry, LOCK_EX | LOCK_NB).get() >= 0) {
            fs::remove_all(entry, ignored);
        }
    }
}

Scratch::Scratch(const std::string& area, const std::string& prefix) {
    static std::once_flag swept;
    std::call_once(swept, sweep, "scratch", std::chrono::minutes(1));
    std::string name = cache_folder(area) / (prefix + "XXXXXX");
    require_success(mkdtemp(name.data()) == nullptr ? -1 : 0, "make a folder like " + name);
    path_ = name;
    in_use_ = lock_folder(path_, LOCK_SH);
    give_to(path_, kJobUser);
}

Scratch::~Scratch() {
    if (!is_kept_) {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }
}

void Scratch::reclaim() const {
    give_to(path_, 0);
}

void Scratch::keep() {
    reclaim();
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path_)) {
        give_to(entry, 0);
        require_success(chmod(entry.path().c_str(), 0755), "share " + entry.path().string());
    }
    require_success(chmod(path_.c_str(), 0755), "share " + path_.string());
    is_kept_ = true;
}

}  // namespace rasterlab
