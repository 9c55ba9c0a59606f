#pragma once

#include <map>
#include <optional>

#include "common/grader/classroom/roster/worksheet_row.hpp"
#include "common/grader/intake/listing.hpp"
#include "common/judging/finding.hpp"

namespace rasterlab {

enum class Platform { plain, pattern, canvas, moodle, blackboard, gradescope };

/// A submission as the download names it, which is where its platform sends feedback.
struct DownloadEntry {
    std::string name = {};
    std::string id = {};
    /// The names of its files, by Canvas's numbers for them.
    std::map<std::string, std::string> uploads = {};
    /// It is named after a group.
    bool is_groups = false;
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
    DownloadEntry entry = {};
    /// Canvas marks it so.
    bool is_late = false;
    std::optional<Moment> submitted = {};
    size_t attempts = 1;
    /// What a person may want to know about their entry.
    std::vector<Text> concerns = {};

    /// Their row of the roster, or else why it is not certain whose work this is.
    std::optional<size_t> roster_row = {};
    Text doubt_of_owner = {};
    /// Their name in reports, and their folder of the output. Both are unique.
    std::string label = {};
    std::string folder = {};

    /// Other names by which a person's table may know them, such as their entry's.
    Strings aliases = {};
    /// The entry with their code, if its name says that it replaces another.
    std::string revised_entry = {};
    /// The group whose submission this is.
    std::string group = {};
    /// It is matched to one student, but others may have a part in it.
    bool may_be_groups = false;
    /// For their report.
    std::vector<Note> notes = {};
    /// Why someone with no submission may have a part in their group's.
    Text doubt_of_absence = {};
    std::optional<WorksheetRow> worksheet = {};
};

}  // namespace rasterlab
