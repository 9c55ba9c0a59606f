#pragma once

#include <ostream>

#include "common/grader/classroom/run/inputs.hpp"

namespace rasterlab {

/// Is given the number that the output folder remembers, if it has one.
using AssignmentChooser = std::function<const Assignment&(std::optional<int>)>;

/// Grades everyone, writes the class's files and says what it did on `log`. Returns how many
/// students the grader itself failed on. If it throws or is killed, the folder keeps its last run.
size_t grade_class(const AssignmentChooser& choose, const ClassOptions& options, std::ostream& log);

}  // namespace rasterlab
