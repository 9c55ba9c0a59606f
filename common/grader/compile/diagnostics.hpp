#pragma once

#include "common/grader/compile/staging.hpp"
#include "common/judging/evidence.hpp"

namespace rasterlab {

/// A compiler's first error. One inside Eigen is put at the student's line that led to it.
struct Diagnosis {
    /// Without the template backtrace.
    std::string message;
    /// Null if the error has no place in the student's code.
    const Source* source = nullptr;
    size_t line = 0;
    /// Where in that line of the student's, counted from 0, if that is known.
    std::optional<size_t> byte = {};
    /// The compiler met it in or through the grader's own calls.
    bool involves_probes = false;
    /// Included, and neither in the submission nor on this machine.
    Strings absent_headers = {};
};

Diagnosis diagnose(std::string compiler_output, const Staged& staged);

/// The student's text on the error's line.
std::string line_text(const Diagnosis& diagnosis);

/// With no file, if it has no place.
CompilerMessage message_of(const Diagnosis& diagnosis);

/// The error, at its place and above that line.
std::string describe(const Diagnosis& diagnosis);

/// Why the code may build elsewhere. Empty only for the kinds of error that every compiler rejects,
/// in code that no macro of a build file or a platform can change.
Text doubt_about(const Diagnosis& error, const Submission& submission, const Sources& sources);

/// Whether Clang has found a statement that ends its line with no semicolon, in code that no other
/// compiler could read differently. Asking the slower compilers is then of no use.
bool lacks_semicolon_anywhere(const Diagnosis& error, const Sources& sources);

/// A macro that the sources test, and that a build file of theirs names. Empty if there is none.
std::string macro_of_build_file(const Submission& submission, const Sources& sources);

}  // namespace rasterlab
