#pragma once

#include "common/grader/repair/proposal.hpp"
#include "common/grader/source/outline/queries.hpp"

/// Guesses at a cause in code that only a compiler can run. The code that they write calls
/// kit/switches.hpp.
namespace rasterlab::guesses {

using namespace outline;
using Role = repair::Guess::Role;

/// Writes one guess twice over: as the fix that a student is shown, and behind its switch.
class Draft {
public:
    Draft(const Sources& sources, repair::Guess& guess, size_t number)
        : sources_(sources), guess_(guess), test_("rasterlab_on(" + std::to_string(number) + ")") {}

    /// C++ that is true while the guess is tried.
    const std::string& is_on() const { return test_; }

    Draft& mark(const Piece& piece);
    Draft& mark(const Function& function, const Spelled& token);
    /// Both must be of one type, or be numbers that go where any number will do.
    Draft& replace(const Piece& expression, const std::string& code);
    /// Puts `code` in its place in the fix. In the build, it passes through a function of the
    /// kit's, which is given `is_on()` first. That suits an expression whose type is not known.
    Draft& pass_through(const Piece& expression, const std::string& function,
                        const std::string& code);
    /// Puts `code` in its place in the fix, and multiplies it by `factor` in the build.
    Draft& scale(const Piece& expression, const std::string& factor, const std::string& code);
    Draft& rewrite(const Piece& statement, const std::string& code);
    /// The statement must be one of a block's.
    Draft& insert_before(const Piece& statement, const std::string& code);
    /// For whole numbers that are declared together, or a function's parameters. They are floats in
    /// the build, and are cut to whole numbers while the guess is off.
    Draft& make_float(const Pieces& variables);

    // These change the build, and give no fix.
    Draft& surround(const Piece& piece, const std::string& before, const std::string& after);
    Draft& start_with(const Function& function, const std::string& code);
    Draft& notice(const Piece& statement);
    Draft& notice_value(const Piece& expression);

    repair::Guess& guess() { return guess_; }

private:
    repair::Span span_in(const Function& function, size_t begin, size_t end) const;
    repair::Span span_of(const Piece& piece) const;

    const Sources& sources_;
    repair::Guess& guess_;
    std::string test_;
};

/// Whether one of the texts has one of those starts.
bool starts_any(const Strings& texts, const Strings& starts);

/// `catalogue` has a message for each cause.
template <const auto& catalogue>
struct Guesser {
    const Sources& sources;
    /// The symptoms that were measured. Numerous guesses are made only for these.
    Strings symptoms;
    std::deque<repair::Guess> guesses = {};

    /// `meant_for` has the starts of symptoms.
    Draft add(MessageIn<catalogue> cause, const Strings& meant_for, Role role = Role::cure) {
        guesses.push_back(
            {role, {cause.message->id, "", format_message(*cause.message), {}, meant_for}});
        return {sources, guesses.back(), guesses.size() - 1};
    }
    bool has_symptom(const Strings& starts) const { return starts_any(symptoms, starts); }
};

/// Its code, in parentheses if it could not be an operand of `+`, or with `is_factor` of `*`.
std::string operand(const Piece& piece, bool is_factor = false);

/// The code of a comparison, with `<` for `>` or the other way round.
std::string reversed(const Piece& comparison);

}  // namespace rasterlab::guesses
