#pragma once

#include "common/grader/cli/commands.hpp"

/// `check` on a folder or an archive that holds more than one assignment.
namespace rasterlab {

/// A line for each other assignment that has been worked on there. Empty if there is none.
Text others_held(const std::vector<Assignment>& assignments, const Assignment& graded,
                 const fs::path& submission);

/// Grades each that is there. A file that is written has the assignment's number added to its name.
int run_check_all(const std::vector<Assignment>& assignments, const CheckOptions& options);

}  // namespace rasterlab
