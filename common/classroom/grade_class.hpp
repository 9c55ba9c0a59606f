#pragma once

#include <ostream>

#include "common/classroom/inputs.hpp"

namespace rasterlab {

/// Grades everyone, writes the class's files and says what it did on `log`. Returns how many
/// students the grader itself failed on. Every input is checked before anything is written.
size_t grade_class(const Assignment& assignment, const ClassOptions& options, std::ostream& log);

}  // namespace rasterlab
