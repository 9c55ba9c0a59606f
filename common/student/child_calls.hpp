#pragma once

#include "common/judging/calls.hpp"
#include "common/student/flags.hpp"
#include "common/student/project.hpp"
#include "common/support/files.hpp"

/// Calling the student's functions in another process, so that a crash or an endless loop becomes
/// a finding. It uses only standard C++.
namespace rasterlab {

/// The other process never came to its first call. No finding can be made of that.
struct StartError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What starts the self-check from the folder of programs.
std::string self_check_command(const Project& project);

/// Starts the self-check for each list of calls. It throws StartError.
Caller child_caller(const Project& project);

/// Makes the calls in this process. What they throw is a failure, and a crash is this program's.
Caller linked_caller(LinkedCall call);

/// The flags with which the self-check is started as that other process, and all its work then.
std::vector<Flag> child_flags();
[[noreturn]] void answer_parent(const FlagValues& values, LinkedCall call);

/// Runs a command in a folder, so that the folder's name never passes through a shell.
bool run_in(const fs::path& folder, const std::string& command);

}  // namespace rasterlab
