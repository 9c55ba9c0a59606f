#pragma once

#include <mutex>
#include <set>

#include "common/classroom/entrant.hpp"
#include "common/sandbox/descriptor.hpp"

namespace rasterlab {

/// The --out folder. It keeps a list of the files that grading writes there, so that it can remove
/// its own stale ones and never touches anybody else's.
class OutputFolder {
public:
    /// `planned` are the files that this run will write, relative to `root`; their folders are
    /// made. Throws UsageError if one is there already and is not ours, or if another run is
    /// writing here.
    OutputFolder(fs::path root, std::set<std::string> planned);

    /// Plans one more, from any thread, and returns its whole path.
    fs::path claim(const std::string& file);

    /// Removes the files of earlier runs that this one did not plan.
    void remove_stale_files();

    /// Where grading keeps its own state, relative to the root.
    static constexpr const char* kStateFolder = ".rasterlab";

private:
    void require_ours(const std::string& file) const;
    void save_list(const std::set<std::string>& files) const;

    fs::path root_;
    Descriptor lock_;
    std::mutex claims_;
    std::set<std::string> planned_;
    std::set<std::string> earlier_;
};

/// These two are relative to the root.
std::string student_folder(const Entrant& entrant);
std::string cache_file(const Entrant& entrant, const std::string& ending);

}  // namespace rasterlab
