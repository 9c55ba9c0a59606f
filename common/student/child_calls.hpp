#pragma once

#include <functional>
#include <optional>

#include "common/calls/calls.hpp"
#include "common/student/project.hpp"

/// Calling the student's functions in another process, so that a crash or an endless loop becomes
/// a finding. It uses only standard C++.
namespace rasterlab {

/// The other process never came to its first call. No finding can be made of that.
struct StartError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Starts the self-check to make the calls. Nothing if the student has left the function out.
/// Throws StartError.
std::optional<RunEnd> call_in_child(const Project& project, const std::string& function,
                                    const std::vector<Call>& calls);

/// Calls a function that this program was linked with. False if it is left out.
using LinkedCall = std::function<bool(const std::string& function, const float* in, float* out)>;

/// If this is that process, does its whole work and does not return.
void answer_any_parent(int argc, char** argv, const LinkedCall& call);

/// Runs a command in a folder, so that the folder's name never passes through a shell.
bool run_in(const fs::path& folder, const std::string& command);

}  // namespace rasterlab
