#pragma once

#include <functional>
#include "common/judging/finding.hpp"
#include "common/judging/protocol.hpp"

/// Calls to a student's function, as numbers that can pass from one process to another.
namespace rasterlab {

/// How long one call may compute or sleep, and all the calls to one function together.
constexpr int kCallSeconds = 2;
constexpr int kFunctionSeconds = 10;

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
    /// What to look for, if the way in which it failed tells.
    Text hint = {};
};

/// Makes calls to the function of that name, in this process or in another. Nothing if the student
/// has no such function.
using Caller = std::function<std::optional<RunEnd>(const std::string&, const std::vector<Call>&)>;

/// Answers from memory any calls that it has made before.
Caller remembering(const Caller& call);

/// "`topic`.crashed" or "`topic`.timed_out". The hint is for a crash that tells nothing more.
Finding finding_of_failure(const std::string& topic, const std::string& function, const RunEnd& end,
                           const Text& hint_for_crash);

inline int seconds_for_each(const std::vector<Call>& calls) {
    return !calls.empty() && calls[0].is_long ? kFunctionSeconds : kCallSeconds;
}

}  // namespace rasterlab
