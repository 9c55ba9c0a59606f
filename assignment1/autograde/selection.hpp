#pragma once

#include "assignment1/autograde/candidates.hpp"

namespace rasterlab::assignment1 {

struct Selection {
    /// How each function is graded. One that is absent has no entry.
    std::map<Function, Candidate> chosen;
    /// The names of the functions that are written and cannot be called.
    std::map<Function, std::string> uncallable;
    /// The compiled program, if `main` had to be run.
    std::string program;
    /// What the confinement did to the runs on which these choices rest.
    std::vector<Note> hindrances;
};

/// Settles which of the candidates are graded. In the usual case there is one for each function,
/// and nothing is run. Otherwise they are measured, `main` is asked where it has a say, and what
/// stays unknown becomes a doubt among the chosen one's notes.
Selection select_functions(const Submission& submission, Toolchain& toolchain,
                           const BuildPlan& plan, const Library& library);

}  // namespace rasterlab::assignment1
