#pragma once

#include "common/intake/submission.hpp"

namespace rasterlab {

struct Choice {
    /// The files that define the functions: none, the right ones, or rivals.
    std::vector<const Source*> sources;
    /// A function is defined in more than one of them, and nothing says which counts.
    bool is_ambiguous = false;
};

/// Finds the files that hold assignment `number`'s functions. It prefers, in order: a path that
/// names the assignment, written code over the starter, the fuller of two copies, a name that is
/// not a backup's, a loose file over one in an archive beside it, and the file that CMakeLists.txt
/// names.
Choice choose_sources(Submission& submission, const std::vector<std::string>& functions,
                      int number);

/// Whether none of the functions that the file defines uses its parameters.
bool is_starter(const Source& source, const std::vector<std::string>& functions);

/// The files to compile so that all of `sources` are: each unit, and for each header the nearest
/// unit that includes it, or else the header itself.
std::vector<const Source*> units_for(Submission& submission,
                                     const std::vector<const Source*>& sources);

}  // namespace rasterlab
