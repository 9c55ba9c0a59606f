#pragma once

#include "common/grader/classroom/downloads/download.hpp"
#include "common/grader/classroom/gradebook/gradebook.hpp"
#include "common/grader/classroom/marking/marks.hpp"
#include "common/grader/classroom/marking/overrides.hpp"
#include "common/grader/classroom/state/replacement.hpp"
#include "common/grader/classroom/state/settings.hpp"
#include "common/grader/scoring/lateness.hpp"

namespace rasterlab {

struct ClassOptions {
    fs::path download;
    fs::path out;
    Settings settings;
    bool forgets_settings = false;
    bool replaces_grades = false;
    bool zeroes_absent = false;
    unsigned jobs = 1;
    bool allows_no_sandbox = false;
};

/// Everything that was read, before any grading.
struct Inputs {
    Record record;
    SettingsInForce in_force;
    Language language;
    std::string name_encoding;
    Rubric rubric;
    Hints hints = Hints::line;
    Download download = {};
    bool platform_has_deadline = false;
    std::optional<Gradebook> gradebook = {};
    std::string gradebook_digest = {};
    fs::path overrides_file = {};
    std::map<std::string, Override> overrides = {};
    MarksSheet marks = {};
    /// The labels of one student for each submission.
    std::set<std::string> first_of_teams = {};
    /// The sheet of marks as it was before it was read. A person may save it at any time.
    Digests seen = {};

    MarksRow marks_of(const Entrant& entrant) const {
        return marks.by_label.contains(entrant.label) ? marks.by_label.at(entrant.label)
                                                      : MarksRow();
    }
    bool has_upload() const { return gradebook && gradebook->column; }
};

/// The output folder must be locked. Writes nothing. Throws UsageError for a mistake in any of
/// them.
Inputs read_inputs(const Assignment& assignment, const ClassOptions& options);

}  // namespace rasterlab
