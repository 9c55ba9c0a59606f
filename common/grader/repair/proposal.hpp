#pragma once

#include "common/grader/source/syntax/syntax.hpp"
#include "common/judging/measured.hpp"
#include "common/support/messages.hpp"

/// What the grader asks of an assignment's search for causes, and what it gets back.
namespace rasterlab::repair {

struct Replacement {
    Span span;
    std::string text;
};

struct ProposedCause {
    std::string id;
    std::string function;
    Text message;
    std::vector<Span> marks;
    Strings explains = {};
    /// The ids of the causes that hide this one, or that it hides.
    Strings together_with = {};
    /// Of this cause alone.
    std::vector<Replacement> fix = {};
};

struct Proposal {
    std::vector<ProposedCause> causes;
    /// Of them all.
    std::vector<Replacement> fix;
};

}  // namespace rasterlab::repair
