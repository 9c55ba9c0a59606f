#pragma once

#include <optional>

#include "common/grader/classroom/roster/entrant.hpp"

namespace rasterlab {

struct RosterPerson {
    size_t row;
    std::string name;
    /// The platform's own id comes first.
    Strings ids;
    std::optional<WorksheetRow> worksheet = {};
    std::string group = {};
    /// The account with which a Canvas teacher sees a student's view.
    bool is_test_student = false;
};

/// A gradebook file, as exported or as a spreadsheet saved it again.
struct Roster {
    /// Canvas, Moodle, or plain for any other list of names or ids.
    Platform platform = Platform::plain;
    Table table;
    std::vector<RosterPerson> people;
    /// Canvas's "Points Possible" row.
    std::optional<size_t> points_row;
    std::optional<Worksheet> worksheet;
    /// The columns of ids, and then of names.
    std::vector<size_t> person_columns;
    /// The groups are known to hand in one piece of work each, where a column may mean tutorials.
    bool has_teams = false;
};

/// `id_column` is the heading of the ids, for when it is none of the usual ones. Throws UsageError.
Roster read_roster(const fs::path& file, const TableEncoding& encoding,
                   const std::string& id_column);

/// Takes the teams from another list of people, which has a column for them. Throws UsageError.
void read_teams(const fs::path& file, const TableEncoding& encoding, Roster& roster);

}  // namespace rasterlab
