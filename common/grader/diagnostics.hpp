#pragma once

#include "common/grader/staging.hpp"

namespace rasterlab {

/// GCC's first error, shown at the student's own line with that line's text. An error inside Eigen
/// is put at the line that led to it, and the template backtrace is left out.
std::string explain_errors(const std::string& compiler_output, const Staged& staged);

}  // namespace rasterlab
