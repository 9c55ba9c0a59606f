#pragma once

#include "common/classroom/download.hpp"
#include "common/classroom/gradebook.hpp"
#include "common/classroom/overrides.hpp"
#include "common/classroom/settings.hpp"
#include "common/score/rubric.hpp"

namespace rasterlab {

struct ClassOptions {
    fs::path download;
    fs::path out;
    Settings settings;
    bool forgets_settings = false;
    bool replaces_grades = false;
    unsigned threads = 1;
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
    std::optional<Gradebook> gradebook = {};
    fs::path overrides_file = {};
    std::map<std::string, Override> overrides = {};

    bool has_upload() const { return gradebook && gradebook->column; }
};

/// Writes nothing. Throws UsageError for a mistake in any of them.
Inputs read_inputs(const Assignment& assignment, const ClassOptions& options);

}  // namespace rasterlab
