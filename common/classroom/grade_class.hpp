#pragma once

#include <ostream>

#include "common/assignment/assignment.hpp"
#include "common/classroom/settings.hpp"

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

/// Grades everyone, writes the class's files and says what it did on `log`. Returns how many
/// students the grader itself failed on. Every input is checked before anything is written.
size_t grade_class(const Assignment& assignment, const ClassOptions& options, std::ostream& log);

}  // namespace rasterlab
