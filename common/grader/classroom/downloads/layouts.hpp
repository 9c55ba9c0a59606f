#pragma once

#include <functional>
#include <optional>

#include "common/grader/classroom/roster/entrant.hpp"

/// How each platform names the entries at the top of its bulk download.
namespace rasterlab {

/// What an entry's name says.
struct EntryName {
    /// Entries with the same key are one student's.
    std::string key;
    std::string name;
    std::string id = {};
    /// The name that the student gave the file. Empty if the entry is their whole folder.
    std::string file = {};
    /// Only a student's entries with the greatest attempt count.
    std::string attempt = {};
    bool is_late = false;
    /// Canvas's number for the file.
    std::string upload_id = {};
    /// Blackboard's own file about an attempt.
    bool is_receipt = false;
};

/// `entry` ends in '/' if it is a folder. Gives nothing for a name of another form.
using NameReader = std::function<std::optional<EntryName>(const std::string& entry)>;

std::optional<EntryName> read_canvas_name(const std::string& entry);
std::optional<EntryName> read_moodle_name(const std::string& entry);
std::optional<EntryName> read_blackboard_name(const std::string& entry);
std::optional<EntryName> read_gradescope_name(const std::string& entry);

/// The entry without its extension or final '/'.
std::string bare_name(const std::string& entry);

/// Takes any entry for one student's, dropping an ending such as "_Homework1" from their name.
EntryName read_plain_name(const std::string& entry);

/// `pattern` is a whole name without its extension, in which {name}, {id} and {attempt} mark those
/// parts and * is anything else. Throws UsageError if it names neither {name} nor {id}.
NameReader pattern_reader(const std::string& pattern);

}  // namespace rasterlab
