#pragma once

#include <memory>

#include "common/grader/classroom/roster/entrant.hpp"

namespace rasterlab {

/// A class as its platform delivered it, sorted into students.
struct Download {
    Platform platform = Platform::plain;
    std::vector<Entrant> entrants;
    /// Holds the files, if the class came as an archive.
    std::unique_ptr<Scratch> unpacked;
};

/// Reads a folder or archive, recognising its platform unless `pattern` is given. `not_students`
/// are files and folders that may lie in it, such as the roster. A folder that has `answer_file` at
/// its top is one student's. Throws UsageError.
Download read_download(const fs::path& path, const std::string& pattern,
                       const std::string& name_encoding, const std::vector<fs::path>& not_students,
                       const std::string& answer_file);

}  // namespace rasterlab
