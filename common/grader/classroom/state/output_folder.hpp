#pragma once

#include <set>

#include "common/grader/classroom/roster/entrant.hpp"
#include "common/grader/classroom/state/replacement.hpp"

namespace rasterlab {

/// The output folder cannot take a file. That ends the run, where any other fault in grading a
/// student is that student's `grader_error`.
struct WriteError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Paths within the output folder.
using FileNames = std::set<std::string>;

/// What a run leaves in the output folder. A file with no draft stays as it is.
struct RunFiles {
    /// A later run replaces or removes these.
    FileNames own = {};
    /// These are never removed: the record, the history, and the sheet that a person fills in.
    FileNames lasting = {};
    /// The files that a person may write, as the run read them.
    Digests seen = {};
};

/// The --out folder, for one run. New files are drafts until `commit` puts them all in place. The
/// folder keeps a list of the files that grading wrote, and never touches anybody else's.
class OutputFolder {
public:
    /// Takes the folder's lock, and undoes any run that was interrupted. Throws UsageError if
    /// another run is writing here.
    explicit OutputFolder(fs::path root);
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    /// Without a `commit`, leaves the files as they were.
    ~OutputFolder();

    const fs::path& root() const { return root_; }

    /// Makes the folders for these files, so that a run which cannot have them stops before the
    /// long work. Throws UsageError if one is there already and is not ours.
    void reserve(const FileNames& files) const;

    /// Where the file's draft is.
    fs::path draft(const std::string& file) const;

    /// These throw WriteError. The cache's files take effect at once, so that a rerun resumes.
    void write_draft(const std::string& file, std::string_view bytes) const;
    void write_at_once(const std::string& file, std::string_view bytes) const;

    /// Removes what the cache holds for anyone else.
    void keep_cache_of(const std::vector<Entrant>& entrants) const;

    /// Replaces the last run's files with these. If a person has meanwhile saved one of those that
    /// were seen, it changes nothing and returns that one's name.
    std::string commit(const RunFiles& files);

private:
    void require_ours(const std::string& file) const;

    fs::path root_;
    /// The outermost folder that had to be made, if any.
    fs::path first_made_;
    Descriptor lock_;
    FileNames earlier_;
};

/// These two are relative to the root.
std::string student_folder(const Entrant& entrant);
std::string cache_file(const Entrant& entrant, const std::string& ending);

}  // namespace rasterlab
