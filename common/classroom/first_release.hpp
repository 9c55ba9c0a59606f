#pragma once

#include "common/classroom/gradebook.hpp"
#include "common/classroom/record.hpp"

namespace rasterlab {

/// Reads what a release that kept no record wrote, from its grades.csv and its upload in `out`.
void recover_earlier_run(const fs::path& out, const std::optional<Gradebook>& book, Record& record);

}  // namespace rasterlab
