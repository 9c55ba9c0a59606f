#pragma once

#include "common/classroom/gradebook.hpp"
#include "common/classroom/record.hpp"
#include "common/classroom/summary.hpp"

/// The file that goes back to the platform.
namespace rasterlab {

/// Fills a cell only if it is certain whose work it is, and the cell is empty or holds what this
/// folder wrote; with `replaces_grades`, whatever it holds. Adds what it writes to the record, and
/// the reason for each cell that it leaves to the summary. The gradebook must have a column.
std::string fill_gradebook(const Gradebook& book, bool replaces_grades, ClassSummary& summary,
                           Record& record);

/// If the last upload in `out` has been edited by hand, copies it and says so in the summary.
void save_edited_upload(const fs::path& out, const Gradebook& book, const Record& record,
                        ClassSummary& summary);

/// Reads what a release that kept no record wrote, from its grades.csv and its upload in `out`.
void recover_earlier_run(const fs::path& out, const std::optional<Gradebook>& book, Record& record);

}  // namespace rasterlab
