#pragma once

#include "common/grader/base/archive_writer.hpp"
#include "common/grader/pipeline/assignment.hpp"

/// Gathering files of the project's tree, for a handout or a hosted grader.
namespace rasterlab {

/// A file, or all the files under a folder, by their names under `to`. "folder/*" leaves out the
/// subfolders.
FileSet files_under(const std::string& from, const std::string& to);

/// Each line of the list is a path, and then its name in the archive if that differs.
std::map<std::string, std::string> listed_names(const fs::path& list, const std::string& prefix);
FileSet listed_files(const fs::path& list, const std::string& prefix);

/// A file of the assignment's instructor/ folder. Throws UsageError if it has none of that name.
fs::path instructors_file(const Assignment& assignment, const std::string& name);

}  // namespace rasterlab
