#pragma once

#include "common/classroom/record.hpp"
#include "common/text/text.hpp"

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

/// Copies the tables in `out`, such as the grades and the upload, into a new numbered folder of
/// history/, unless the newest there has the same.
void keep_in_history(const fs::path& out, const std::vector<std::string>& tables);

}  // namespace rasterlab
