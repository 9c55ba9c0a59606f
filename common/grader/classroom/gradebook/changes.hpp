#pragma once

#include "common/grader/base/archive_writer.hpp"
#include "common/grader/classroom/state/record.hpp"

namespace rasterlab {

constexpr const char* kChangesFile = "changes.csv";

struct Change {
    std::string student;
    std::optional<double> before;
    std::optional<double> after;
    Text why;
};

/// The scores that differ between two runs. There are none at a folder's first.
std::vector<Change> changes_between(const Record& before, const Record& after);

std::string changes_csv(const std::vector<Change>& changes, Language language);

/// The files to add to history/ in `out`: these tables, such as the grades and the upload, in a new
/// numbered folder, unless the newest there has the same.
FileSet history_for(const fs::path& out, const FileSet& tables);

}  // namespace rasterlab
