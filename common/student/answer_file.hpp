#pragma once

#include "common/judging/evidence.hpp"
#include "common/student/project.hpp"

/// Finding places in the one file that the student edits.
namespace rasterlab {

/// The place in that file which a line of a tool's output starts with, as in "/a/b.cpp:12:5: ...".
/// Its column counts bytes. Its line is 0 if there is no such place.
SourcePlace place_named_in(const std::string& output, const Project& project);

/// Where its definition has its name. Its line is 0 if there is none.
SourcePlace place_of_function(const std::string& name, const std::string& file_name,
                              const std::string& text);

/// Adds where the functions are, and a cause for each crash whose line is known.
void add_places(Evidence& evidence, const Strings& functions, const std::string& file_name,
                const std::string& text);

}  // namespace rasterlab
