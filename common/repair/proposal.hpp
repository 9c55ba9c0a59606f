#pragma once

#include "common/repair/syntax.hpp"
#include "common/text/text.hpp"

/// What the grader asks of an assignment's search for causes, and what it gets back.
namespace rasterlab::repair {

/// What one of the student's functions gave.
struct Measured {
    /// The name that the assignment gives it.
    std::string function;
    /// One for each call that was made, and one for each that returned.
    std::vector<std::vector<float>> arguments;
    std::vector<std::vector<float>> results;
    /// The "file:line" of its definition.
    std::string where = {};
    /// Whether to look for a repair. The others must only stay as they are.
    bool is_sought = false;
};

struct Replacement {
    Span span;
    std::string text;
};

struct ProposedCause {
    std::string id;
    std::string function;
    Text message;
    std::vector<Span> marks;
    std::vector<std::string> explains = {};
    /// The ids of the causes that hide this one, or that it hides.
    std::vector<std::string> together_with = {};
    /// Of this cause alone.
    std::vector<Replacement> fix = {};
};

struct Proposal {
    std::vector<ProposedCause> causes;
    /// Of them all.
    std::vector<Replacement> fix;
};

}  // namespace rasterlab::repair
