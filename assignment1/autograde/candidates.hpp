#pragma once

#include "assignment1/autograde/choice/choice.hpp"
#include "common/grader/pipeline/callables.hpp"

namespace rasterlab::assignment1 {

/// The name, in the runner's folder, of the library that has `main` too.
constexpr const char* kProgramLibrary = "program.so";

/// A way to call what may be one of the three functions.
struct Candidate {
    RunMode mode;
    /// The name that the student gave it, and its "file:line".
    std::string name;
    std::string where;
    /// What to tell the student if this is the one that is graded.
    std::vector<Note> notes = {};
    /// Planes are asked for as positive distances. This changes their signs on the way in.
    bool negates_planes = false;
};

/// Asks for the three functions, and for whatever the sources define under a name near one of them.
BuildPlan plan_for(const Submission& submission, const Sources& units);

/// Which of the three a wanted function would be.
bool is_wanted_as(const Wanted& wanted, Function function);

/// What the compiler found for one of the three, the likeliest first.
std::vector<Candidate> candidates_for(Function function, const BuildPlan& plan,
                                      const Library& library);

}  // namespace rasterlab::assignment1
