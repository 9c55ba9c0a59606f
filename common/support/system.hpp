#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "common/support/files.hpp"
#include "common/support/lists.hpp"

/// All that a student's programs do differently on Windows and on other systems.
namespace rasterlab {

#ifdef _WIN32
constexpr const char* kProgramEnding = ".exe";
#else
constexpr const char* kProgramEnding = "";
#endif

/// Makes Windows take UTF-8 and colours, and end a program that crashes without a dialog. Other
/// systems need nothing.
void prepare_process();

/// The columns of standard output, or nothing if it is not a terminal. 0 if it does not tell.
std::optional<size_t> terminal_columns();

/// For this program and those that it starts.
void set_environment(const char* name, const char* value);

/// Runs the program at `command[0]`, whose words are UTF-8, with no shell and no input, and writes
/// all that it prints to `log`. True if it started and exited with 0.
bool run_program(const Strings& command, const fs::path& log);

/// The handler gets a stack of its own, since the usual one may have run out. On Windows it is not
/// called for that.
void handle_crash_signals(void (*handler)(int));

/// Fills the list with an address within each call that is under way, innermost first, and returns
/// how many it found. It allocates nothing, so a crashing program can use it.
size_t find_call_stack(std::span<std::uintptr_t> addresses);

}  // namespace rasterlab
