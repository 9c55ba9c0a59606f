#pragma once

#include "common/grader/classroom/gradebook/gradebook.hpp"
#include "common/grader/classroom/state/record.hpp"

namespace rasterlab {

/// Reads what a release that kept no record wrote, from its grades.csv and its upload in `out`.
void recover_earlier_run(const fs::path& out, const std::optional<Gradebook>& book, Record& record);

}  // namespace rasterlab
