#pragma once

#include "assignment1/autograde/candidates.hpp"

/// What the student's own program does with the three functions.
namespace rasterlab::assignment1 {

/// The library's files, and those of the same tree that use the functions without defining them.
Sources program_of(const Submission& submission, const Library& library);

/// What came of running `main`.
struct ProgramRun {
    /// Ways to call the function from within `main`, where it is given `main`'s other arguments,
    /// its object and its globals.
    std::map<Function, std::vector<Candidate>> candidates;
    /// The candidates of the answer alone, called after `main` has set up its globals.
    std::map<Function, std::vector<Candidate>> afterwards;
    bool passes_negative_planes = false;
    /// There is a `main`. It may not have built, or not have called the function in question.
    bool exists = false;
    bool asked_for_input = false;
    /// The compiled program, or else why there is none.
    std::string library = {};
    std::string error = {};
    std::optional<Note> hindrance = {};
};

/// Builds `main` against stand-ins for the rasterizer and the window, and runs it confined in
/// `folder`: with no arguments, and as the course does to write a picture.
ProgramRun run_program(const Submission& submission, Toolchain& toolchain, BuildPlan plan,
                       const Library& answer, const Scratch& folder);

}  // namespace rasterlab::assignment1
