#pragma once

#include "common/grader/compile/diagnostics.hpp"
#include "common/support/messages.hpp"

/// Whether code that fails here would have failed on its author's machine too.
namespace rasterlab {

/// Why the code may build elsewhere. Empty only for the kinds of error that every compiler rejects,
/// in code that no macro of a build file or a platform can change.
Text doubt_about(const Diagnosis& error, const Submission& submission,
                 const std::vector<const Source*>& sources);

/// A macro that the sources test, and that a build file of theirs names. Empty if there is none.
std::string macro_of_build_file(const Submission& submission,
                                const std::vector<const Source*>& sources);

}  // namespace rasterlab
