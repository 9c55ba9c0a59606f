#pragma once

#include "common/judging/calls.hpp"
#include "common/student/flags.hpp"
#include "common/student/project.hpp"
#include "common/support/files.hpp"

/// Calling the student's functions in another process, so that a crash or an endless loop becomes
/// a finding.
namespace rasterlab {

/// The other process never came to its first call. No finding can be made of that.
struct StartError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// One of the project's programs, such as "Rasterizer".
fs::path program_path(const Project& project, const std::string& name);

/// Starts the self-check for each list of calls. It throws StartError.
Caller child_caller(const Project& project);

/// Makes the calls in this process. What they throw is a failure, and a crash is this program's.
Caller linked_caller(LinkedCall call);

/// The flags with which the self-check is started as that other process, and all its work then.
std::vector<Flag> child_flags();
[[noreturn]] void answer_parent(const FlagValues& values, const Project& project, LinkedCall call);

struct QuietRun {
    bool has_succeeded;
    std::string printed;
};

/// Runs a program, and keeps what it prints from the terminal.
QuietRun run_quietly(const Strings& command, const Project& project);

}  // namespace rasterlab
