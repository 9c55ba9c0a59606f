#pragma once

#include <map>

#include "common/grader/classroom/roster/entrant.hpp"
#include "common/grader/classroom/state/record.hpp"

namespace rasterlab {

constexpr int kOverridesFormat = 1;

struct Override {
    double points;
    std::string reason;
    /// The whole row. Changing any of it gives the override anew.
    std::string row;
};

/// Reads a table of student, points and reason, and returns the overrides by entrant's label.
/// `student` may be a label, a name, an id or a group. Throws UsageError unless each row is
/// certain.
std::map<std::string, Override> read_overrides(const fs::path& file, const TableEncoding& encoding,
                                               const std::vector<Entrant>& entrants);

/// The digests of the submissions that a `decision`, such as an override's row, may be for: those
/// that a person could see when they wrote it. An absent student's work may be any whose owner is
/// uncertain.
std::string submissions_meant(const std::string& decision, const Entrant& entrant,
                              const Record& record, const std::string& present);

/// Whether `present`, digests with spaces between, has one that the decision was not meant for.
bool is_stale(const std::string& decision, const Entrant& entrant, const Record& record,
              const std::string& present);

}  // namespace rasterlab
