#include "common/grader/causes/proving.hpp"

#include <algorithm>

#include "common/grader/causes/guessing.hpp"
#include "common/grader/repair/quoting.hpp"

namespace rasterlab {
namespace {

using repair::Guess;
using repair::ProposedCause;

bool has_finding(const Evidence& evidence, const std::string& id) {
    return has(evidence.findings, id, &Finding::id);
}

bool has_finding_in(const Evidence& evidence, const std::string& function) {
    return has(evidence.findings, function, &Finding::function);
}

/// A cure, and after it those of the findings that it uncovered.
using Chain = std::vector<Cure>;

struct Chains {
    /// The cures of what the proposal's own repair uncovered.
    Chain of_repair;
    /// Each starts at one of the submission's own findings.
    std::vector<Chain> of_findings;
};

Switches guesses_in(const Chain& chain, Switches on = {}) {
    for (const Cure& cure : chain) {
        on.insert(cure.guesses.begin(), cure.guesses.end());
    }
    return on;
}

class Prover {
public:
    Prover(Bench& bench, const Built& built, const repair::Proposal& proposal,
           const Evidence& before)
        : bench_(bench), built_(built), proposal_(proposal), before_(before) {}

    Proof prove() {
        if (const ProposedCause* failed = failed_cause()) {
            return {{}, failed->function};
        }
        const auto [of_repair, chains] = chains_of(find_cures(bench_, proposal_.guesses, before_));
        Switches kept = guesses_in(of_repair);
        Switches all = kept;
        for (const Chain& chain : chains) {
            all = guesses_in(chain, all);
        }
        const bool are_all_sound = have_fixes(all) && added_with(all).empty();
        if (!are_all_sound && !proposal_.causes.empty() &&
            !(have_fixes(kept) && added_with(kept).empty())) {
            return unpatched_repair();
        }
        std::vector<Cause> causes;
        for (const Chain& chain : chains) {
            const Switches on = guesses_in(chain, kept);
            if (are_all_sound ||
                (have_fixes(on) && added_with(on).empty() && is_cured(chain[0], on))) {
                kept = on;
                for (const Cure& cure : chain) {
                    add_causes(cure, true, causes);
                }
            } else if (std::ranges::any_of(chain, &Cure::is_gain)) {
                add_unpatched(chain[0], kept, causes);
            }
        }
        add_repair(of_repair, bench_.trial(kept).evidence, causes);
        add_what_ran(causes);
        std::vector<repair::Replacement> fix = proposal_.fix;
        for (const int guess : kept) {
            append(fix, proposal_.guesses[guess].cause.fix);
        }
        return {{causes, patched_files(built_, fix)}};
    }

private:
    /// Its repair must make it right, and not only rid it of some findings.
    bool is_sought_whole(const std::string& function) const {
        return std::ranges::any_of(before_.measured, [&](const repair::Measured& one) {
            return one.function == function && one.symptoms.empty();
        });
    }

    const ProposedCause* failed_cause() {
        const Evidence& after = bench_.trial({}).evidence;
        return first_where(proposal_.causes, [&](const ProposedCause& cause) {
            return after.status != Status::graded ||
                   (is_sought_whole(cause.function) && has_finding_in(after, cause.function)) ||
                   std::ranges::any_of(cause.explains, [&](const std::string& id) {
                       return has_finding(after, id);
                   });
        });
    }

    Chains chains_of(const std::vector<Cure>& cures) const {
        Chains chains;
        for (const Cure& cure : cures) {
            const auto uncovers_it = [&](const Chain& chain) {
                return std::ranges::any_of(chain, [&](const Cure& earlier) {
                    return has(earlier.uncovered, cure.target.id);
                });
            };
            if (const auto chain = std::ranges::find_if(chains.of_findings, uncovers_it);
                chain != chains.of_findings.end()) {
                chain->push_back(cure);
            } else if (has_finding(before_, cure.target.id) && !uncovers_it(chains.of_repair)) {
                chains.of_findings.push_back({cure});
            } else {
                chains.of_repair.push_back(cure);
            }
        }
        return chains;
    }

    bool have_fixes(const Switches& on) const {
        return std::ranges::none_of(
            on, [&](int guess) { return proposal_.guesses[guess].cause.fix.empty(); });
    }

    bool is_cured(const Cure& cure, const Switches& on) {
        return !has_finding(bench_.trial(on).evidence, cure.target.id);
    }

    /// The findings and remarks that are new, or that fail a check which passed.
    Strings added_with(const Switches& on) {
        const Trial& trial = bench_.trial(on);
        Strings added = trial.remarks;
        std::erase_if(added,
                      [&](const std::string& id) { return has(before_.notes, id, &Note::id); });
        for (const Finding& finding : trial.evidence.findings) {
            // A function that is still wrong may go wrong in another way once its helper is right.
            if (is_sought_whole(finding.function) && has_finding_in(before_, finding.function)) {
                continue;
            }
            bool breaks_check = false;
            for (size_t i = 0; i < trial.evidence.checks.size(); ++i) {
                breaks_check = breaks_check || (before_.checks.at(i).lost_to.empty() &&
                                                has(trial.evidence.checks[i].lost_to, finding.id));
            }
            if (breaks_check || !has_finding(before_, finding.id)) {
                added.push_back(finding.id);
            }
        }
        return added;
    }

    Proof unpatched_repair() {
        Proof proof{{}, proposal_.causes.back().function};
        for (const ProposedCause& proposed : proposal_.causes) {
            if (proposed.function == proof.failed_function) {
                proof.diagnosed.causes.push_back(quoted_cause(built_.sources, proposed));
                proof.diagnosed.causes.back().uncovers = added_with({});
            }
        }
        return proof;
    }

    /// Guesses of one kind are one cause.
    std::vector<ProposedCause> merged(const Switches& on, bool is_leaning) const {
        std::vector<ProposedCause> causes;
        for (const int index : on) {
            const Guess& guess = proposal_.guesses[index];
            const ProposedCause& one =
                is_leaning && !guess.leaning.id.empty() ? guess.leaning : guess.cause;
            if (causes.empty() || causes.back().id != one.id) {
                causes.push_back(one);
            } else {
                append(causes.back().marks, one.marks);
                append(causes.back().fix, one.fix);
            }
        }
        return causes;
    }

    void add_causes(const Cure& cure, bool is_proven, std::vector<Cause>& causes,
                    bool is_leaning = false) const {
        for (ProposedCause& proposed : merged(cure.guesses, is_leaning)) {
            proposed.explains = cure.cured;
            std::erase_if(proposed.explains,
                          [&](const std::string& id) { return !has_finding(before_, id); });
            proposed.function = cure.target.function;
            Cause& cause = causes.emplace_back(quoted_cause(built_.sources, proposed));
            cause.verified = cause.leaves_others = is_proven;
        }
    }

    void add_unpatched(const Cure& cure, const Switches& kept, std::vector<Cause>& causes) {
        const size_t known = causes.size();
        add_causes(cure, false, causes);
        const Switches on = guesses_in({cure}, kept);
        for (size_t i = known; i < causes.size() && have_fixes(on) && is_cured(cure, on); ++i) {
            causes[i].uncovers = added_with(on);
        }
    }

    void add_repair(const Chain& chain, const Evidence& after, std::vector<Cause>& causes) {
        const size_t first = causes.size();
        for (const ProposedCause& proposed : proposal_.causes) {
            Cause& cause = causes.emplace_back(quoted_cause(built_.sources, proposed));
            cause.verified = true;
            cause.leaves_others =
                !is_sought_whole(cause.function) || has_finding_in(after, cause.function);
        }
        for (const Finding& finding : before_.findings) {
            if (first < causes.size() && !is_explained(finding.id, causes) &&
                !is_sought_whole(finding.function) &&
                !has_finding(bench_.trial({}).evidence, finding.id) &&
                !has_finding(bench_.trial(guesses_in(chain)).evidence, finding.id)) {
                causes[first].explains.push_back(finding.id);
            }
        }
        for (size_t i = 0; i < chain.size() && !proposal_.causes.empty(); ++i) {
            add_causes(chain[i], true, causes, true);
        }
    }

    /// For the findings that nothing cured, the first kind of guess whose lines are seen to run.
    void add_what_ran(std::vector<Cause>& causes) {
        std::map<std::string, std::string> symptoms;
        for (const repair::Measured& function : before_.measured) {
            symptoms.insert(function.symptoms.begin(), function.symptoms.end());
        }
        for (const auto& [id, symptom] : symptoms) {
            Switches ran;
            for (int i = 0; i < static_cast<int>(proposal_.guesses.size()); ++i) {
                const Guess& guess = proposal_.guesses[i];
                if (guess.role == Guess::Role::shown_to_run && bench_.has_reached(i) &&
                    is_meant_for(guess, symptom)) {
                    ran.insert(i);
                }
            }
            const auto target = std::ranges::find(before_.findings, id, &Finding::id);
            if (ran.empty() || is_explained(id, causes)) {
                continue;
            }
            ProposedCause proposed = merged(ran, false)[0];
            if (const auto same = std::ranges::find(causes, proposed.id, &Cause::id);
                same != causes.end()) {
                same->explains.push_back(id);
                continue;
            }
            proposed.function = target->function;
            proposed.explains = {id};
            causes.push_back(quoted_cause(built_.sources, proposed));
        }
    }

    Bench& bench_;
    const Built& built_;
    const repair::Proposal& proposal_;
    const Evidence& before_;
};

}  // namespace

Proof prove(const Assignment& assignment, Toolchain& toolchain, const Built& built,
            const repair::Proposal& proposal, const Evidence& before, std::uint32_t seed) {
    Bench bench(assignment, toolchain, built, proposal, before, seed);
    return Prover(bench, built, proposal, before).prove();
}

}  // namespace rasterlab
