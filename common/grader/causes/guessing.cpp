#include "common/grader/causes/guessing.hpp"

#include <algorithm>

namespace rasterlab {
namespace {

using repair::Guess;

long failed_checks(const Evidence& evidence) {
    return std::ranges::count_if(evidence.checks,
                                 [](const Check& check) { return !check.lost_to.empty(); });
}

/// The findings of the first that the second lacks.
Strings findings_only_in(const Evidence& one, const Evidence& other) {
    Strings ids;
    for (const Finding& finding : one.findings) {
        if (!has(other.findings, finding.id, &Finding::id)) {
            ids.push_back(finding.id);
        }
    }
    return ids;
}

bool overlap(const Guess& one, const Guess& other) {
    return std::ranges::any_of(one.wraps, [&](const repair::Wrap& a) {
        return std::ranges::any_of(other.wraps, [&](const repair::Wrap& b) {
            return a.span.file == b.span.file && a.span.begin < b.span.end &&
                   b.span.begin < a.span.end;
        });
    });
}

Switches joined(Switches some, const Switches& more) {
    some.insert(more.begin(), more.end());
    return some;
}

/// Of what was wrong with a picture.
constexpr double kLittleLeft = 0.1;

struct Budget {
    int gauged = kMaxGauged;
    int long_shots = kMaxLongShots;
    int trials = kMaxTrialsOfGuesses;
};

/// The search for one finding's cure. It steers by the gauge, and takes only a trial as proof.
class Hunt {
public:
    Hunt(Bench& bench, const std::vector<Guess>& guesses, const Switches& made,
         const std::string& finding, Budget& budget)
        : bench_(bench),
          guesses_(guesses),
          made_(made),
          start_(bench.trial(made)),
          finding_(finding),
          budget_(budget) {
        for (int i = 0; i < static_cast<int>(guesses.size()); ++i) {
            if (guesses[i].role != Guess::Role::shown_to_run && bench.has_reached(i) &&
                start_.symptoms.contains(finding) &&
                is_meant_for(guesses[i], start_.symptoms.at(finding))) {
                if (kinds_.empty() || guesses[kinds_.back()[0]].cause.id != guesses[i].cause.id) {
                    kinds_.emplace_back();
                }
                kinds_.back().push_back(i);
            }
        }
    }

    /// Empty if there is none.
    Switches find() {
        if (kinds_.empty() || !miss_with({})) {
            return find_blindly();
        }
        // Each round starts from the best that the one before came to.
        constexpr int kRounds = 3;
        Switches held;
        for (int round = 0; round < kRounds; ++round) {
            const Switches at_start = held;
            Switches best = held;
            for (const std::vector<int>& kind : kinds_) {
                const bool is_long_shot = guesses_[kind[0]].role == Guess::Role::long_shot;
                const Switches tried =
                    is_long_shot ? best_long_shots(kind, held) : best_of(kind, held);
                held = with_enablers(kind, held, round > 0);
                for (const Switches& on : {tried, held}) {
                    if (is_promising(on) && is_cure(pruned(on))) {
                        return pruned(on);
                    }
                }
                best = total(tried) < total(best) && !is_long_shot ? tried : best;
            }
            held = total(best) < total(held) ? best : held;
            if (held == at_start && round > 0) {
                break;
            }
        }
        return {};
    }

private:
    /// With nothing to steer by, each is tried alone.
    Switches find_blindly() {
        for (const std::vector<int>& kind : kinds_) {
            for (const int guess : kind) {
                if (fits(guess, {}) && is_cure({guess})) {
                    return {guess};
                }
            }
        }
        return {};
    }

    bool has_long_shot(const Switches& on) const {
        return std::ranges::any_of(
            on, [&](int guess) { return guesses_[guess].role == Guess::Role::long_shot; });
    }

    std::optional<Miss> miss_with(const Switches& on) {
        if (!misses_.contains(on)) {
            int& left = has_long_shot(on) ? budget_.long_shots : budget_.gauged;
            misses_[on] = left > 0 ? bench_.gauge(start_, finding_, joined(made_, on))
                                   : Miss{INFINITY, INFINITY};
            left -= misses_[on].value_or(Miss()).cost;
        }
        return misses_[on];
    }

    double total(const Switches& on) { return miss_with(on)->total; }

    bool fits(int guess, const Switches& held) const {
        return std::ranges::none_of(joined(made_, held), [&](int other) {
            return other == guess || overlap(guesses_[guess], guesses_[other]);
        });
    }

    /// Adds those of one kind that help, the most helpful first.
    Switches best_of(const std::vector<int>& kind, Switches held) {
        std::multimap<double, int> helpful;
        for (const int guess : kind) {
            if (fits(guess, held) && total(joined(held, {guess})) < total(held)) {
                helpful.emplace(total(joined(held, {guess})), guess);
                if (total(joined(held, {guess})) <= kLittleLeft * total(held)) {
                    break;
                }
            }
        }
        for (const auto& [alone, guess] : helpful) {
            if (fits(guess, held) && total(held) > 0 &&
                total(joined(held, {guess})) < total(held)) {
                held.insert(guess);
            }
        }
        return held;
    }

    /// Whether the code around a long shot can be at fault.
    bool is_suspect(const std::string& part, const Switches& held) {
        const auto kind = std::ranges::find_if(
            kinds_, [&](const auto& one) { return guesses_[one[0]].cause.id == part; });
        return kind == kinds_.end() || total(best_of(*kind, held)) < total(held) / 2;
    }

    Switches best_long_shots(std::vector<int> kind, const Switches& held) {
        std::erase_if(kind, [&](int guess) { return !is_suspect(guesses_[guess].within, held); });
        const Switches tried = best_of(kind, held);
        return tried.size() <= held.size() + 2 && total(tried) <= kLittleLeft * total({}) ? tried
                                                                                          : held;
    }

    Switches with_enablers(const std::vector<int>& kind, Switches held, bool even_if_worse) {
        for (const int guess : kind) {
            if (guesses_[guess].role == Guess::Role::enabler && fits(guess, held) &&
                (even_if_worse || total(joined(held, {guess})) <= total(held))) {
                held.insert(guess);
            }
        }
        return held;
    }

    /// Without the guesses that turned out to add nothing, whose lines are not to blame.
    Switches pruned(Switches on) {
        for (const int guess : Switches(on)) {
            Switches others = on;
            others.erase(guess);
            on = total(others) <= total(on) ? others : on;
        }
        return on;
    }

    bool is_promising(const Switches& on) {
        return total(on) < total({}) && miss_with(on)->at_witness < miss_with({})->at_witness;
    }

    bool is_cure(const Switches& on) {
        if (!tried_.insert(on).second || budget_.trials-- <= 0) {
            return false;
        }
        const Evidence& after = bench_.trial(joined(made_, on)).evidence;
        // By luck, a long shot may well turn one finding into another.
        const long least_gain = has_long_shot(on) ? 1 : 0;
        return !has(after.findings, finding_, &Finding::id) &&
               failed_checks(after) + least_gain <= failed_checks(start_.evidence);
    }

    Bench& bench_;
    const std::vector<Guess>& guesses_;
    const Switches& made_;
    const Trial& start_;
    const std::string& finding_;
    Budget& budget_;
    /// The guesses that are meant for it and have run, by their cause, likeliest first.
    std::vector<std::vector<int>> kinds_;
    std::map<Switches, std::optional<Miss>> misses_;
    std::set<Switches> tried_;
};

}  // namespace

bool is_meant_for(const Guess& guess, const std::string& symptom) {
    return std::ranges::any_of(
        guess.cause.explains, [&](const std::string& start) { return symptom.starts_with(start); });
}

std::vector<Cure> find_cures(Bench& bench, const std::vector<Guess>& guesses,
                             const Evidence& original) {
    std::vector<Cure> cures;
    Switches made;
    Strings hunted;
    Budget budget;
    const auto next_target = [&] {
        const std::vector<Finding>& findings = bench.trial(made).evidence.findings;
        const auto is_fresh = [&](const Finding& one) { return !has(hunted, one.id); };
        const Finding* uncovered = first_where(findings, [&](const Finding& one) {
            return is_fresh(one) && !has(original.findings, one.id, &Finding::id);
        });
        return uncovered != nullptr ? uncovered : first_where(findings, is_fresh);
    };
    while (const Finding* target = next_target()) {
        hunted.push_back(target->id);
        const Switches found = Hunt(bench, guesses, made, target->id, budget).find();
        if (found.empty()) {
            continue;
        }
        const Evidence& before = bench.trial(made).evidence;
        made = joined(made, found);
        const Evidence& after = bench.trial(made).evidence;
        const Strings uncovered = findings_only_in(after, before);
        cures.push_back({*target, found, findings_only_in(before, after), uncovered,
                         uncovered.empty() || failed_checks(after) < failed_checks(before)});
    }
    return cures;
}

}  // namespace rasterlab
