#pragma once

#include <map>

#include "common/classroom/entrant.hpp"
#include "common/classroom/record.hpp"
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

/// The digests of the submissions that an override may be for: those that a person could see when
/// they wrote it. An absent student's work may be any whose owner is uncertain.
std::string submissions_meant(const Override& override, const Entrant& entrant,
                              const Record& record, const std::string& present);

/// Whether `present`, digests with spaces between, has one that the override was not meant for.
bool is_stale(const Override& override, const Entrant& entrant, const Record& record,
              const std::string& present);

}  // namespace rasterlab
