#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// This file is also compiled into the grader's runner, so it includes nothing else of ours.
namespace rasterlab {

/// Any amount of numbers each way. The assignment knows what they stand for.
struct Call {
    std::vector<float> arguments;
    /// How many come back. They start as zeros.
    size_t result_size;
    /// It draws a full-size picture, and so may take all of `kFunctionSeconds`.
    bool is_long = false;
    /// False if its result is only shown, or only leads to a note.
    bool is_scored = true;
};

}  // namespace rasterlab

/// How calls reach the process that runs the student's code, and how their results come back. That
/// process is the grader's runner, or a second copy of the student's self-check.
namespace rasterlab::protocol {

/// In the runner's folder.
constexpr const char* kCallsFile = "calls";

/// The file of calls has this for each, and then that call's floats.
struct CallHeader {
    std::uint64_t argument_floats;
    std::uint64_t result_floats;
};

inline std::string bytes_of(std::span<const float> numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()};
}

inline std::string calls_file(const std::vector<Call>& calls) {
    std::string bytes;
    for (const Call& call : calls) {
        const CallHeader header{call.arguments.size(), call.result_size};
        bytes.append(reinterpret_cast<const char*>(&header), sizeof header);
        bytes += bytes_of(call.arguments);
    }
    return bytes;
}

/// Exits, before any record is sent, if they cannot be read.
inline std::vector<Call> read_calls(const char* path) {
    std::FILE* file = std::fopen(path, "rb");
    std::vector<Call> calls;
    for (CallHeader header{};
         file != nullptr && std::fread(&header, sizeof header, 1, file) == 1;) {
        std::vector<float> arguments(header.argument_floats);
        if (std::fread(arguments.data(), sizeof(float), arguments.size(), file) ==
            arguments.size()) {
            calls.push_back({std::move(arguments), static_cast<size_t>(header.result_floats)});
        }
    }
    if (file == nullptr || std::ferror(file) != 0) {
        std::perror(path);
        std::_Exit(1);
    }
    std::fclose(file);
    return calls;
}

/// Takes a record of this type from the front of `records` and fills `body`, if a whole one is
/// next.
inline bool take_record(std::string_view& records, char type, std::span<std::byte> body = {}) {
    if (!records.starts_with(type) || records.size() <= body.size()) {
        return false;
    }
    records.remove_prefix(1 + records.copy(reinterpret_cast<char*>(body.data()), body.size(), 1));
    return true;
}

// What comes back is a series of records. Each starts with one of these bytes.

/// The process itself is working. No student code has run yet.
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
/// From the self-check: the student has deleted the function; a call is taking too long; and how
/// many bytes have been printed so far, which follows as a `long`.
constexpr char kLeftOut = 'A';
constexpr char kLate = 'D';
constexpr char kPrinted = 'P';
/// From the self-check too. A `CaughtCrash` follows.
constexpr char kCrashed = 'C';
/// The exception's message follows.
constexpr char kThrew = 'T';
constexpr char kOutOfMemory = 'M';
constexpr char kOutOfStack = 'O';
/// The call ended at these addresses in the library, innermost first, each as "0x1f ".
constexpr char kStack = 'B';
/// The switches that the calls asked about follow, a byte for each.
constexpr char kReached = 'H';
constexpr int kSwitchCount = 256;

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
