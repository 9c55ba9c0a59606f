#pragma once

#include "common/judging/result.hpp"
#include "common/student/project.hpp"

/// Finding places in the one file that the student edits.
namespace rasterlab {

/// With Unix line ends.
std::string answer_text(const Project& project);

/// The place in that file which a line of a tool's output starts with, as in "/a/b.cpp:12:5: ...".
/// Its column counts bytes. Its line is 0 if there is no such place.
SourcePlace place_named_in(const std::string& output, const Project& project);

/// Where its definition has its name. Its line is 0 if there is none.
SourcePlace place_of_function(const std::string& name, const std::string& file_name,
                              const std::string& text);

/// Where to show a crash that stopped the program at `line`.
Cause cause_of_crash(const Finding& crash, size_t line, const std::vector<Step>& steps,
                     const std::string& file_name, const std::string& text);

/// Adds where the functions are, and a cause for each crash whose line is known.
void add_places(Evidence& evidence, const std::vector<Step>& steps, const std::string& file_name,
                const std::string& text);

}  // namespace rasterlab
