#pragma once

#include <cstdint>

/// What passes between the grader and the runner.
namespace rasterlab::protocol {

/// In the runner's folder. For each call it has a header, and then that call's floats.
constexpr const char* kCallsFile = "calls";

struct CallHeader {
    std::uint64_t argument_floats;
    std::uint64_t result_floats;
};

// The runner writes records on descriptor 3. Each starts with one of these bytes.

/// The runner itself is working. No student code has run yet.
constexpr char kStarted = 'S';
/// The library could not be loaded; the loader's message follows.
constexpr char kUnloadable = 'U';
/// The library is loaded, and its globals are made.
constexpr char kLoaded = 'L';
/// `main` called a watched function. Its number follows, then its first numeric arguments, as
/// `kSightingFloats` floats in all with NaN for those that it lacks.
constexpr char kSighting = 'W';
/// `main` has tried to read its input, so what it does next may depend on what a person would type.
constexpr char kAskedForInput = 'I';
/// The call's result follows.
constexpr char kReturned = 'R';
/// The exception's message follows.
constexpr char kThrew = 'T';
constexpr char kOutOfMemory = 'M';
constexpr char kOutOfStack = 'O';
/// The call ended at these addresses in the library, innermost first, each as "0x1f ".
constexpr char kStack = 'B';

/// The confinement has refused the student's code something, for the first time. A `Refusal`
/// follows. It may come before any other record but the first.
constexpr char kRefused = 'X';

constexpr int kSightingFloats = 13;

struct Refusal {
    int system_call;
    /// The file that it tried to open or to find, if that is what it did.
    char path[200];
};

/// Beside the runner: the seccomp filter that raises SIGSYS for a refused call.
constexpr const char* kAlarmFile = "refusal-alarm";
/// Takes a call about a file past that filter, and past no other.
constexpr std::uint64_t kPass = 0x5eeda1a7;

}  // namespace rasterlab::protocol
