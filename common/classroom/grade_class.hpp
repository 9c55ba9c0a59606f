#pragma once

#include <ostream>

#include "common/grader/assignment.hpp"

namespace rasterlab {

/// Paths and names that are empty were not given.
struct ClassOptions {
    fs::path download;
    fs::path out;
    fs::path rubric;
    fs::path roster;
    fs::path overrides;
    std::string pattern;
    std::string id_column;
    std::string grade_column;
    std::string name_encoding = kDefaultNameEncoding;
    std::string csv_encoding = "UTF-8";
    unsigned threads = 1;
    Language language = Language::en;
    bool allows_no_sandbox = false;
};

/// Grades everyone, writes the class's files and says what it did on `log`. Returns how many
/// students the grader itself failed on. Every input is checked before anything is written.
size_t grade_class(const Assignment& assignment, const ClassOptions& options, std::ostream& log);

}  // namespace rasterlab
