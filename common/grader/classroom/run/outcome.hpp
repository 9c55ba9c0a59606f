#pragma once

#include <ostream>

#include "common/grader/classroom/gradebook/summary.hpp"
#include "common/grader/classroom/run/inputs.hpp"

namespace rasterlab {

/// What grading a class prints at its end: the tally, what moved, who waits, and the files.
void tell_outcome(const ClassSummary& summary, size_t compiled, const Inputs& inputs,
                  const ClassOptions& options, std::ostream& log);

}  // namespace rasterlab
