#include "common/grader/sandbox/file_rules.hpp"

#include <fcntl.h>
#include <link.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <set>

namespace rasterlab {
namespace {

// Spelled out because the headers of older distributions stop at version 1.
constexpr std::uint64_t kVersion1Rights = (1U << 13U) - 1;
constexpr std::uint64_t kRefer = 1U << 13U;
constexpr std::uint64_t kTruncate = 1U << 14U;

constexpr std::uint64_t kFileRights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE |
                                      LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;
constexpr std::uint64_t kRead = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kReadAndRun = kRead | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t kWrite = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                                 LANDLOCK_ACCESS_FS_REMOVE_FILE | kTruncate;

std::uint64_t known_rights() {
    return kVersion1Rights | (landlock_version() >= 2 ? kRefer : 0) |
           (landlock_version() >= 3 ? kTruncate : 0);
}

/// The system's libraries, and those of this program in case they live elsewhere.
std::set<fs::path> libraries() {
    std::set<fs::path> paths = {"/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache"};
    dl_iterate_phdr(
        [](dl_phdr_info* library, size_t, void* found) {
            const std::string_view name = library->dlpi_name;
            if (name.starts_with('/') && !name.starts_with("/lib") &&
                !name.starts_with("/usr/lib")) {
                static_cast<std::set<fs::path>*>(found)->insert(name);
            }
            return 0;
        },
        &paths);
    return paths;
}

void allow(const Descriptor& rules, const fs::path& path, std::uint64_t rights) {
    const Descriptor target(open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status {};
    if (target.get() < 0 || fstat(target.get(), &status) != 0) {
        return;
    }
    landlock_path_beneath_attr rule{};
    rule.parent_fd = target.get();
    rule.allowed_access =
        rights & known_rights() & (S_ISDIR(status.st_mode) ? rights : kFileRights);
    require_success(
        syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
        "add a Landlock rule for " + path.string());
}

}  // namespace

int landlock_version() {
    static const long version =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return version > 0 ? static_cast<int>(version) : 0;
}

Descriptor make_file_rules(const Job& job) {
    if (landlock_version() == 0) {
        return Descriptor();
    }
    landlock_ruleset_attr attributes{};
    attributes.handled_access_fs = known_rights();
    Descriptor rules(require_success(
        syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0), "start Landlock"));
    static const std::set<fs::path> system_libraries = libraries();
    for (const fs::path& path : system_libraries) {
        allow(rules, path, kReadAndRun);
    }
    for (const fs::path& path : job.readable) {
        allow(rules, path, kReadAndRun);
    }
    allow(rules, job.command.front(), kReadAndRun);
    allow(rules, "/dev/null", kRead | LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate);
    allow(rules, job.folder, job.powers == Powers::none ? kRead : kRead | kWrite);
    return rules;
}

bool enforce_file_rules(const Descriptor& rules) {
    return rules.get() < 0 || syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0;
}

}  // namespace rasterlab
