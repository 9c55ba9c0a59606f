#pragma once

#include <map>

#include "common/classroom/entrant.hpp"

namespace rasterlab {

constexpr int kOverridesFormat = 1;

struct Override {
    double points;
    std::string reason;
};

/// Reads a table of student, points and reason, and returns the overrides by entrant's label.
/// `student` may be a label, a name or an id. Throws UsageError unless each row means one student.
std::map<std::string, Override> read_overrides(const fs::path& file, const std::string& encoding,
                                               const std::vector<Entrant>& entrants);

}  // namespace rasterlab
