#pragma once

#include "assignment3/causes/messages.hpp"
#include "common/grader/repair/guesses/guesser.hpp"
#include "common/judging/conventions.hpp"

/// The slips that students make in shaders. Each is guessed at wherever it could lie, in the
/// functions that show its finding. Running the guesses decides.
namespace rasterlab::assignment3 {

using namespace guesses;

/// How a guess changes the code at one place.
using Change = std::function<void(Draft&, const Piece&)>;

/// Which pieces make one guess together.
enum class Copies { pasted, all };

class Suspects {
public:
    Suspects(const Sources& sources, const std::vector<repair::Measured>& functions);

    /// One guess for each piece that passes, in the code behind the findings that start with one of
    /// `meant_for`.
    void guess(MessageIn<kCauseMessages> cause, const Strings& meant_for, const PieceTest& passes,
               const Change& change, Role role = Role::cure, Copies copies = Copies::pasted);

    std::vector<repair::Guess> guesses() const;

private:
    /// The function, and those that it calls.
    std::vector<const Function*> reached_from(const std::string& name) const;

    std::vector<std::unique_ptr<Function>> functions_;
    /// For each finding.
    std::map<std::string, std::vector<const Function*>> behind_;
    Guesser<kCauseMessages> guesser_;
};

/// Whether it is a call of a member with one of these names.
bool is_method(const Piece& piece, std::initializer_list<std::string_view> names);
/// What such a member is called on.
const Piece& object_of(const Piece& call);
/// Its code, in parentheses unless a member can follow it.
std::string as_object(const Piece& piece);

/// A `Change` that swaps the sides of a subtraction.
void turn_round(Draft& draft, const Piece& difference);

void guess_at_lighting(Suspects& suspects);
void guess_at_maps(Suspects& suspects);

repair::Proposal propose(const Sources& sources, const std::vector<repair::Measured>& functions,
                         const Conventions& conventions);

}  // namespace rasterlab::assignment3
