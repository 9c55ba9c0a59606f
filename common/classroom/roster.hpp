#pragma once

#include <optional>

#include "common/classroom/entrant.hpp"
#include "common/classroom/table.hpp"

namespace rasterlab {

struct RosterPerson {
    size_t row;
    std::string name;
    /// The platform's own id comes first.
    std::vector<std::string> ids;
    /// Moodle's download has no late mark; its worksheet has.
    bool is_late = false;
};

/// A gradebook file, as exported or as a spreadsheet saved it again.
struct Roster {
    /// Canvas, Moodle, or plain for any other list of names or ids.
    Platform platform = Platform::plain;
    Table table;
    std::vector<RosterPerson> people;
    /// Canvas's "Points Possible" row.
    std::optional<size_t> points_row;
};

/// `id_column` is the heading of the ids, for when it is none of the usual ones. Throws UsageError.
Roster read_roster(const fs::path& file, const std::string& encoding, const std::string& id_column);

/// An id as it compares: spreadsheets drop leading zeros and add ".0".
std::string plain_id(const std::string& id);

/// A name as it compares: in lower case, with no spaces or punctuation.
std::string plain_name(const std::string& name);

}  // namespace rasterlab
