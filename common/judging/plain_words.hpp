#pragma once

#include <string>

#include "common/support/messages.hpp"

/// Plain words for the ways in which code crashes, and for Eigen's complaints.
namespace rasterlab {

struct Crash {
    Text what;
    /// What to look for. Empty if this way of crashing does not tell.
    Text hint = {};
};

/// `condition` is the assertion as its source spells it.
Crash crash_by_assertion(const std::string& condition);

Crash crash_by_signal(int number);

/// A compiler's message, safe to show and without GCC's asides about what type names stand for,
/// which are most of an Eigen error.
std::string without_asides(std::string message);

/// That the code does not compile, and what the error means if that is not plain.
Text compile_error_text(const std::string& error);

}  // namespace rasterlab
