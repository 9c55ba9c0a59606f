#include "assignment2/causes/propose.hpp"

#include <algorithm>

#include "assignment2/judge/fault.hpp"
#include "common/grader/repair/matrices/propose.hpp"
#include "common/grader/repair/slip_messages.hpp"

namespace rasterlab::assignment2 {
namespace {

using repair::Measured;
using repair::Proposal;
using repair::ProposedCause;

constexpr const char* kCorners = "coverage.corner_sampling";
constexpr const char* kBox = "coverage.box_too_small";
constexpr const char* kFarWins = "depth.far_wins";

/// Each finding gets two tries at a repair.
enum class Attempt { none, first, second };

Attempt attempt_at(const Measured& function, const std::string& finding) {
    if (!function.is_sought || !function.findings.contains(finding)) {
        return Attempt::none;
    }
    const int failures = function.findings.at(finding);
    if (failures > 1) {
        return Attempt::none;
    }
    return failures == 0 ? Attempt::first : Attempt::second;
}

void add(Proposal& proposal, MessageIn<kCauseMessages> cause, const Slip& slip,
         const std::string& function, const Strings& explains, const Strings& together_with = {}) {
    if (!slip.marks.empty()) {
        proposal.causes.push_back({cause.message->id, function, format_message(*cause.message),
                                   slip.marks, explains, together_with, slip.fix});
        append(proposal.fix, slip.fix);
    }
}

/// Only the slips that this scene shows. The others cost nothing here.
Proposal propose_for_projection(const Sources& sources, const Measured& projection) {
    const auto is_open = [&](const std::string& id) {
        return attempt_at(projection, id) != Attempt::none;
    };
    if (std::ranges::none_of(projection.findings,
                             [&](const auto& one) { return is_open(one.first); })) {
        return {};
    }
    Proposal whole = matrices::propose(sources, {projection}, {});
    Proposal shown;
    for (ProposedCause& cause : whole.causes) {
        std::erase_if(cause.explains, std::not_fn(is_open));
        if (!cause.explains.empty() || !cause.together_with.empty()) {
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

void propose_for_corners(const Sources& sources, Attempt attempt, Proposal& proposal) {
    const Slip parameters = int_parameters(sources);
    const Slip half = half_pixel_missing(sources);
    // A call that adds no half pixel may be in code that never runs. So with signs of both slips,
    // the parameters are tried alone first, and then the two together.
    const bool has_both = !parameters.marks.empty() && !half.marks.empty();
    const bool tries_parameters = attempt == Attempt::first || has_both;
    const bool tries_half = has_both ? attempt == Attempt::second : attempt == Attempt::first;
    if (tries_parameters) {
        add(proposal, "int_parameters", parameters, kFillFunction, {kCorners});
    }
    if (tries_half) {
        add(proposal, "half_pixel_missing", half, kFillFunction, {kCorners});
    }
}

/// Putting the planes right turns depth round, unless the handout's framework settles its sign.
bool repair_turns_depth(const Sources& sources, const Proposal& of_projection) {
    const auto is_planes = [](const ProposedCause& one) {
        return one.id == repair::SlipKind("planes_positive").id();
    };
    const auto is_in_handout = [](const Source* one) { return has_phrase(*one, {"Frame", "&"}); };
    return std::ranges::any_of(of_projection.causes, is_planes) &&
           std::ranges::none_of(sources, is_in_handout);
}

}  // namespace

Proposal propose(const Sources& sources, const std::vector<Measured>& functions,
                 const Conventions& /*conventions*/) {
    const Measured& projection = functions.at(0);
    const Measured& fill = functions.at(1);
    Proposal of_projection = propose_for_projection(sources, projection);
    Proposal proposal;
    if (const Attempt attempt = attempt_at(fill, kCorners); attempt != Attempt::none) {
        propose_for_corners(sources, attempt, proposal);
    }
    if (attempt_at(fill, kBox) == Attempt::first) {
        add(proposal, "loops_stop_short", loops_stop_short(sources), kFillFunction, {kBox});
    }

    const bool turns_depth = repair_turns_depth(sources, of_projection);
    const bool far_wins = fill.findings.contains(kFarWins);
    const bool is_second_try =
        std::ranges::any_of(projection.findings, [](const auto& one) { return one.second > 0; });
    // If the projection's repair has failed once, the opposite guess about depth is tried.
    const bool needs_other_sign = is_second_try ? !turns_depth : turns_depth;
    if (needs_other_sign && !far_wins && !of_projection.causes.empty()) {
        add(proposal, "depth_leans_on_projection", depth_sign(sources), kProjectionFunction, {},
            {of_projection.causes[0].id});
    } else if (turns_depth && far_wins) {
        of_projection.causes[0].explains.emplace_back(kFarWins);
    } else if (attempt_at(fill, kFarWins) == Attempt::first) {
        add(proposal, "depth_reversed", depth_sign(sources), kFillFunction, {kFarWins});
    }
    // The last cause is blamed if the whole breaks something.
    append(proposal.causes, of_projection.causes);
    append(proposal.fix, of_projection.fix);
    return proposal;
}

}  // namespace rasterlab::assignment2
