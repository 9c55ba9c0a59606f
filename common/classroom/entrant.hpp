#pragma once

#include <optional>

#include "common/intake/listing.hpp"
#include "common/text/finding.hpp"
#include "common/text/moment.hpp"

namespace rasterlab {

enum class Platform { plain, pattern, canvas, moodle, blackboard, gradescope };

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
};

}  // namespace rasterlab
