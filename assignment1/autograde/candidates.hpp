#pragma once

#include "assignment1/judge/calls.hpp"
#include "common/compile/attempt.hpp"
#include "common/compile/run.hpp"
#include "common/text/finding.hpp"

namespace rasterlab::assignment1 {

/// The libraries' names in the runner's folder: the functions alone, and with `main`.
constexpr const char* kAnswerLibrary = "answer.so";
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

bool is_near_bonus(const std::string& name);

/// Asks for the three functions, and for whatever the sources define under a name near one of them.
BuildPlan plan_for(Submission& submission, const std::vector<const Source*>& units);

/// Which of the three a wanted function would be.
Function role_of(const Wanted& wanted);

/// What the compiler found for one of the three, the likeliest first.
std::vector<Candidate> candidates_for(Function function, const BuildPlan& plan,
                                      const Library& library);

/// The "file:line" of the function's definition, or of its first mention if we see none.
std::string location_in(const std::vector<const Source*>& sources, const std::string& name,
                        const std::string& scope = {});

/// Calls a candidate, confined. Whatever it prints is added to `printed`, if given.
Answer call_candidate(const Candidate& candidate, std::vector<Arguments> calls, const Kit& kit,
                      const Scratch& folder, std::string* printed = nullptr);

}  // namespace rasterlab::assignment1
