#include "assignment2/causes/propose.hpp"

#include <algorithm>

#include "assignment2/causes/slips.hpp"
#include "common/grader/repair/matrices/propose.hpp"
#include "common/judging/protocol.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

using repair::Measured;
using repair::Proposal;
using repair::ProposedCause;

/// Without the slips whose findings this scene does not show. Those cost nothing here.
Proposal propose_for_projection(const Sources& sources, const Measured& projection) {
    if (!projection.is_sought) {
        return {};
    }
    Proposal whole = matrices::propose(sources, {projection}, {});
    Proposal shown;
    for (ProposedCause& cause : whole.causes) {
        const bool is_hidden = cause.explains.empty();
        std::erase_if(cause.explains,
                      [&](const std::string& id) { return !projection.symptoms.contains(id); });
        if (is_hidden || !cause.explains.empty() || !cause.together_with.empty()) {
            shown.causes.push_back(cause);
            append(shown.fix, cause.fix);
        }
    }
    const auto overlaps_another = [&](const repair::Replacement& one) {
        return std::ranges::count_if(shown.fix, [&](const repair::Replacement& other) {
                   return one.span.file == other.span.file && one.span.begin <= other.span.end &&
                          other.span.begin <= one.span.end;
               }) > 1;
    };
    const bool shows_all = shown.causes.size() == whole.causes.size();
    return shows_all || std::ranges::any_of(shown.fix, overlaps_another) ? whole : shown;
}

/// Putting the field of view right leaves z as it was.
const ProposedCause* may_turn_depth(const Proposal& of_projection) {
    return first_where(of_projection.causes, [](const ProposedCause& cause) {
        return !is_one_of(
            cause.id, {"angle_in_degrees", "angle_conversion", "fov_not_halved", "aspect_misused"});
    });
}

void guess_at_fill(const Parts& parts, Guesser& guesser) {
    guess_at_indices(parts, guesser);
    guess_at_samples(parts, guesser);
    guess_at_box(parts, guesser);
    guess_at_inside_test(parts, guesser);
    guess_at_depth(parts, guesser);
    guess_at_colours(parts, guesser);
    // Typos are the last to be tried but for these, which must not be crowded out by them.
    constexpr size_t kRoomForWholeParts = 24;
    guess_at_typos(parts, guesser);
    guesser.guesses.resize(
        std::min(guesser.guesses.size(), protocol::kSwitchCount - kRoomForWholeParts));
    guess_at_whole_parts(parts, guesser);
    guess_at_whole_depth(parts, guesser);
    guesser.guesses.resize(std::min<size_t>(guesser.guesses.size(), protocol::kSwitchCount));
}

}  // namespace

Proposal propose(const Sources& sources, const std::vector<Measured>& functions,
                 const Conventions& /*conventions*/) {
    Proposal proposal = propose_for_projection(sources, functions.at(0));
    const Parts parts = parts_of(sources);
    Guesser guesser{sources, {}};
    for (const auto& [finding, symptom] : functions.at(1).symptoms) {
        guesser.symptoms.push_back(symptom);
    }
    guess_at_depth_sign(parts, guesser);
    const ProposedCause* turning = may_turn_depth(proposal);
    for (repair::Guess& guess : guesser.guesses) {
        const MessageIn<kCauseMessages> leaning = "depth_leans_on_projection";
        guess.leaning = {
            leaning.message->id, "", format_message(*leaning.message),
            guess.cause.marks,   {}, turning != nullptr ? Strings{turning->id} : Strings(),
            guess.cause.fix};
    }
    const size_t signs = guesser.guesses.size();
    guess_at_fill(parts, guesser);
    const auto is_needed = [&](const repair::Guess& guess) {
        return guesser.has_symptom(guess.cause.explains);
    };
    // An unchanged file need not be compiled again.
    if (std::ranges::none_of(guesser.guesses, is_needed)) {
        guesser.guesses.resize(turning != nullptr ? signs : 0);
    }
    proposal.guesses = {guesser.guesses.begin(), guesser.guesses.end()};
    return proposal;
}

}  // namespace rasterlab::assignment2
