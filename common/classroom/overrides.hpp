#pragma once

#include <map>

#include "common/classroom/entrant.hpp"
#include "common/classroom/table.hpp"

namespace rasterlab {

constexpr int kOverridesFormat = 1;

struct Override {
    double points;
    std::string reason;
    /// The whole row. Changing any of it gives the override anew.
    std::string row;
};

/// Reads a table of student, points and reason, and returns the overrides by entrant's label.
/// `student` may be a label, a name or an id. Throws UsageError unless each row means one student.
std::map<std::string, Override> read_overrides(const fs::path& file, const TableEncoding& encoding,
                                               const std::vector<Entrant>& entrants);

}  // namespace rasterlab
