#pragma once

#include <array>
#include <cstdint>

#include "common/judging/plain_words.hpp"
#include "common/student/project.hpp"
#include "common/support/files.hpp"

/// Catching a crash of the student's code, and finding its line.
namespace rasterlab {

/// It has no pointers, so that it can be filled in and written out while memory is in disorder.
struct CaughtCrash {
    enum class Kind { signal, eigen_check, exception, exit };
    Kind kind = Kind::signal;
    int signal = 0;
    /// The check's condition, or the exception's message.
    std::array<char, 1000> words = {};
    std::array<std::uintptr_t, 200> stack = {};
    size_t depth = 0;
};

/// From now on, a crash of this thread calls `report` before it ends the program. So does `exit`.
void catch_crashes(void (*report)(const CaughtCrash&));

Crash describe(const CaughtCrash& crash);

/// The innermost line of the student's file that `program` was running. 0 if that is not known.
size_t line_of(const CaughtCrash& crash, const fs::path& program, const Project& project);

}  // namespace rasterlab
