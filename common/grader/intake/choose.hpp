#pragma once

#include "common/grader/intake/submission.hpp"

namespace rasterlab {

/// How an assignment's files are known.
struct Signs {
    int number;
    Strings functions;
    /// Names that only the programs of other assignments use.
    Strings foreign_names = {};
};

struct Choice {
    /// The files that hold the functions: none, the right ones, or rivals.
    Sources sources;
    /// A function is defined in more than one of them, and nothing says which counts.
    bool is_ambiguous = false;
    /// Only a weak sign, such as a number that may mean something else, told them from their
    /// rivals.
    bool is_guess = false;
    /// They are the best there is, but their path or their code is another assignment's.
    bool is_another_assignment = false;
};

/// Finds the files that hold the assignment's functions. docs/submissions.md lists what it prefers.
/// A person may have `chosen` a file or a folder, which then has no rivals outside it.
Choice choose_sources(const Submission& submission, const Signs& signs,
                      const std::string& chosen = {});

/// Whether the file is `chosen`, or lies in that folder.
bool is_within(const std::string& name, const std::string& chosen);

/// Whether none of the functions that the file defines uses its parameters.
bool is_starter(const Source& source, const Strings& functions);

/// The files to compile so that all of `sources` are: each unit, and for each header the nearest
/// unit that includes it, or else the header itself.
Sources units_for(const Submission& submission, const Sources& sources);

}  // namespace rasterlab
