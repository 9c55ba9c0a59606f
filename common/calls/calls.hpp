#pragma once

#include "common/text/finding.hpp"

/// Calls to a student's function, as numbers that can pass from one process to another.
namespace rasterlab {

/// How long one call may compute or sleep, and all the calls to one function together.
constexpr int kCallSeconds = 2;
constexpr int kFunctionSeconds = 10;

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

struct RunEnd {
    /// One for each call that returned.
    std::vector<std::vector<float>> results;
    /// How the next call ended. Empty if they all returned.
    Text failure = {};
    bool timed_out = false;
    /// Capped, and safe to show.
    std::string printed = {};
    /// What followed the results.
    std::string last_record = {};
    /// The student's "file:line" at which it crashed, if that was traced.
    std::string place = {};
    /// The confinement refused it something, or it met a limit. It may have returned all the same.
    std::optional<Note> hindrance = {};
};

inline int seconds_for_each(const std::vector<Call>& calls) {
    return !calls.empty() && calls[0].is_long ? kFunctionSeconds : kCallSeconds;
}

}  // namespace rasterlab
