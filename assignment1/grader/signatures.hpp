#pragma once

#include <set>

#include "assignment1/grading/calls.hpp"
#include "common/grader/staging.hpp"
#include "common/text/finding.hpp"

namespace rasterlab::assignment1 {

/// A definition that may be one of the three functions, and how to call it.
struct Candidate {
    Function function;
    Probe probe;
    /// What to tell the student if this is the one that is graded.
    std::vector<Note> notes;
};

/// Best first. Whether each can really be called is for the compiler to say.
std::vector<Candidate> find_candidates(const std::vector<const Source*>& sources);

/// Declarations in transforms.hpp that the student's definitions have outgrown, such as `float`
/// where they now take `double`. Left in, they would be called in place of the definitions.
std::set<const Statement*> outgrown_declarations(const std::vector<const Source*>& sources);

}  // namespace rasterlab::assignment1
