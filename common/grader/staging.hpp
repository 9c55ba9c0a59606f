#pragma once

#include <set>

#include "common/intake/submission.hpp"

namespace rasterlab {

/// A way to call one of the student's functions.
struct Probe {
    const Source* source;
    /// The call is placed after this.
    const Statement* function;
    /// C++ for what is called.
    std::string callee;
    /// C++ for its arguments, in terms of the floats `rasterlab_in[0]` to `rasterlab_in[3]`.
    std::string arguments;
};

/// The symbol under which the probe with this index is exported.
std::string entry_name(size_t probe);

struct BuildPlan {
    std::vector<const Source*> units;
    std::vector<Probe> probes;
    /// Declarations to leave out, besides those that nothing uses.
    std::set<const Statement*> left_out;
};

/// Copies of the units and their headers, as the compiler sees them. Lines keep their numbers.
struct Staged {
    /// File i is called staged_name(i).
    std::vector<const Source*> sources;
    std::vector<std::string> units;
    /// Quoted includes that are not in the submission.
    std::vector<std::string> absent_headers;
    bool uses_opencv = false;

    /// Whether it seems to use more of Eigen than filling in matrices and multiplying them.
    bool uses_algebra = false;
};

std::string staged_name(size_t index);

/// Writes the copies into `folder`. Includes are respelled to work here. `main` and whatever else
/// the probed functions cannot reach is left out, which spares both time and the student's own
/// libraries. Unless the rest uses OpenCV or `force_opencv` is set, so are OpenCV's headers.
Staged stage(Submission& submission, const BuildPlan& plan, const fs::path& folder,
             bool force_opencv);

}  // namespace rasterlab
