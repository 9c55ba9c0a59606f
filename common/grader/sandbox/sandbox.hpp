#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/support/files.hpp"
#include "common/support/lists.hpp"

/// Runs a program under Landlock, seccomp and rlimits, and as `nobody` when started as root. None
/// of these needs privileges or user namespaces.
namespace rasterlab {

constexpr std::uint64_t kMebibyte = 1U << 20U;
/// Every job's, and the usual one on Linux.
constexpr std::uint64_t kStackMebibytes = 8;

/// What a confined program may do besides compute and read what it was given.
enum class Powers {
    none,
    /// Create files in its own folder.
    write,
    /// That, and start other programs, as a compiler does.
    write_and_spawn
};

struct Job {
    /// The first word is the program's path.
    Strings command;
    /// Its working folder, which must be a `Scratch`.
    fs::path folder;
    Powers powers = Powers::none;
    /// Files and folders that it may read, besides its own folder and the system's libraries.
    std::vector<fs::path> readable = {};
    fs::path input = "/dev/null";

    int cpu_seconds = 0;
    /// If not 0, how long it may compute or sleep without adding to its result. Sleep then counts
    /// towards `cpu_seconds` too. Waiting for a busy processor never counts.
    int patience_seconds = 0;
    std::uint64_t memory_bytes = 0;
    std::uint64_t file_bytes = 0;
    /// How much is kept of each of standard output and standard error.
    size_t output_bytes = 1U << 16U;
    size_t result_bytes = 0;
};

/// The descriptor on which a job writes its result, apart from whatever it prints.
constexpr int kResultDescriptor = 3;

struct JobEnd {
    enum class Kind { exited, signalled, out_of_cpu, asleep };
    Kind kind = Kind::exited;
    /// The exit status or the signal.
    int code = 0;
    std::string output;
    std::string errors;
    std::string result;

    bool succeeded() const { return kind == Kind::exited && code == 0; }
    bool ran_out_of_time() const { return kind == Kind::out_of_cpu || kind == Kind::asleep; }
};

/// Nothing that the job started is left when this returns. Throws GraderError if it cannot start,
/// or if something other than its own limits kills it, and OutOfTime past the `TimeLimit`.
JobEnd run_confined(const Job& job);

/// Throws GraderError if this process inherited a limit, such as `ulimit -v`, below one of the
/// job's own. A job that failed under such a limit is not to blame.
void require_own_limits(const Job& job);

/// Which of "landlock", "seccomp", "rlimits" and "unprivileged_user" this machine gives us.
Strings active_layers();

/// Whether a job is kept from the user's files.
bool can_isolate_files();

/// If it is not, says so on standard error.
void warn_unless_isolated();

}  // namespace rasterlab
