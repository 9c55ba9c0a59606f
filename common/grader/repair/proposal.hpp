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

/// Text to put around a span, or with `drops_text` in its place. It has no line ends.
struct Wrap {
    Span span;
    std::string before;
    std::string after = {};
    bool drops_text = false;
};

/// A slip that may be there, in code that only the compiler can run.
struct Guess {
    enum class Role {
        /// It is a cause if the finding goes. With no fix, it only shows where the mistake lies.
        cure,
        /// The same, but it may change nothing until another guess is made too.
        enabler,
        /// One of many, so it may help by luck. It counts only if it leaves the picture right.
        long_shot,
        /// Its text and the finding speak for themselves, provided that its lines run.
        shown_to_run
    };
    Role role = Role::cure;
    /// Its `explains` has the starts of the symptoms that it is meant for.
    ProposedCause cause = {};
    /// They make the change while `rasterlab_on(N)` is true, where N is the guess's place.
    std::vector<Wrap> wraps = {};
    /// What it is called if only the proposal's own repair makes it needed.
    ProposedCause leaning = {};
    /// For a long shot, the id of guesses that stand in for all the code around it. If those are
    /// no help, it is not tried.
    std::string within = {};
};

struct Proposal {
    /// Those that a search has found.
    std::vector<ProposedCause> causes;
    /// Of them all.
    std::vector<Replacement> fix;
    /// The likeliest first, and those with one cause's id together.
    std::vector<Guess> guesses = {};
};

}  // namespace rasterlab::repair
