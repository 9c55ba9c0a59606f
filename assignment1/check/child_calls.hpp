#pragma once

#include "assignment1/judge/calls.hpp"
#include "common/io/files.hpp"

/// Calling the student's functions in another process, so that a crash or an endless loop becomes
/// a finding. It uses only standard C++.
namespace rasterlab::assignment1 {

/// The first argument of such a process.
constexpr std::string_view kCallFlag = "--call";

/// Starts the self-check, which lies in `programs`, to make the calls.
Answer call_in_child(const fs::path& programs, Function function,
                     const std::vector<Arguments>& calls);

/// That process's whole work, given the arguments after the flag.
[[noreturn]] void answer_parent(const Caller& call, const std::vector<std::string>& arguments);

/// Runs a command in a folder, so that the folder's name never passes through a shell.
bool run_in(const fs::path& folder, const std::string& command);

/// What starts the self-check from its own folder.
std::string self_check_command();

}  // namespace rasterlab::assignment1
