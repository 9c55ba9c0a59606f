#pragma once

#include "common/grader/classroom/gradebook/gradebook.hpp"
#include "common/grader/classroom/gradebook/summary.hpp"

/// The file that goes back to the platform.
namespace rasterlab {

/// The gradebook with the grades of those who are ready, which go into the record too. A platform
/// gets no other student's row, since it may take a blank cell for a grade to erase. The gradebook
/// must have a column.
std::string fill_gradebook(const Gradebook& book, ClassSummary& summary, Record& record);

/// If the last upload in `out` has been edited by hand, copies it and says so in the summary.
void save_edited_upload(const fs::path& out, const Gradebook& book, const Record& record,
                        ClassSummary& summary);

}  // namespace rasterlab
