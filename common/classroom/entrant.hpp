#pragma once

#include <optional>

#include "common/intake/listing.hpp"
#include "common/text/finding.hpp"
#include "common/text/moment.hpp"

namespace rasterlab {

enum class Platform { plain, pattern, canvas, moodle, blackboard, gradescope };

/// What Moodle's worksheet says of when work came in.
struct WorksheetTimes {
    std::optional<Moment> last_modified = {};
    std::optional<std::chrono::seconds> late_by = {};
    bool has_extension = false;
};

/// One student, and what they handed in.
struct Entrant {
    /// Unique in the class, and the same in every run. It comes from the download alone.
    std::string key;
    std::string name;
    /// The platform's or the pattern's id for them, if there is one.
    std::string id = {};
    std::string email = {};

    std::vector<StoredFile> files = {};
    /// Shared by the members of a group.
    std::string submission_key = {};
    bool is_late = false;
    std::optional<Moment> submitted = {};
    size_t attempts = 1;
    /// Anything about their entry that a person should check.
    std::vector<Text> concerns = {};

    /// Their row of the roster.
    std::optional<size_t> roster_row = {};
    /// Their name in reports, and their folder of the output. Both are unique.
    std::string label = {};
    std::string folder = {};

    /// Other names by which a person's table may know them, such as their entry's.
    std::vector<std::string> aliases = {};
    /// The entry with their code, if its name says that it replaces another.
    std::string revised_entry = {};
    /// Canvas's number for one of their files.
    std::string upload_id = {};
    /// The group whose submission this is.
    std::string group = {};
    /// It is matched to one student, but others may have a part in it.
    bool may_be_groups = false;
    /// For their report.
    std::vector<Note> notes = {};
    /// Why someone with no submission should not be given a 0 yet.
    Text doubt_of_absence = {};
    WorksheetTimes worksheet_times = {};
};

}  // namespace rasterlab
