// A best-first search: the sets of edits that look nearest to a repair are extended first.
#include "common/grader/repair/search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <queue>
#include <unordered_map>

namespace rasterlab::repair {
namespace {

using Edits = std::vector<const Edit*>;

/// What an entry that is not the textbook's adds to a repair's cost.
constexpr double kOddnessCost = 0.5;
/// About what undoing one slip costs.
constexpr double kDistanceCost = 2;
constexpr double kLeastEditCost = 0.5;

struct State {
    /// It has the edits of an earlier state, and one more.
    size_t earlier;
    const Edit* edit;
    double cost;
};

/// The same for runs that give the same numbers.
std::uint64_t signature_of(const std::vector<Run>& runs, double oddness) {
    auto signature = std::bit_cast<std::uint64_t>(oddness);
    for (const Run& run : runs) {
        signature += static_cast<std::uint64_t>(run.ending);
        for (int i = 0; i < run.result.size(); ++i) {
            const double entry = run.result.at(i / run.result.columns, i % run.result.columns);
            const float rounded = std::abs(entry) < 1e-6 ? 0 : static_cast<float>(entry);
            signature = (std::rotl(signature, 23) ^ (std::bit_cast<std::uint32_t>(rounded) >> 6U)) *
                        0x9e3779b97f4a7c15;
        }
    }
    return signature;
}

class Search {
public:
    Search(Machine& machine, const Goal& goal)
        : machine_(machine), goal_(goal), runs_(goal.probes.size()) {}

    Edits find(const std::vector<Edit>& edits) {
        states_.push_back({0, nullptr, 0});
        frontier_.emplace(0, 0);
        run_probes();
        cheapest_[signature_of(runs_, goal_.oddness(runs_[0]))] = 0;
        while (!frontier_.empty() && trials_ < kMaxTrials) {
            const auto [outlook, state] = frontier_.top();
            frontier_.pop();
            // The outlook is only a guess, so a little beyond the best is still worth trying.
            if (outlook > best_total_ + kDistanceCost && !best_.empty()) {
                break;
            }
            extend(state, edits);
        }
        return best_;
    }

private:
    Edits edits_of(size_t state) const {
        Edits edits;
        for (; state != 0; state = states_[state].earlier) {
            edits.insert(edits.begin(), states_[state].edit);
        }
        return edits;
    }

    void run_probes() {
        for (size_t i = 0; i < runs_.size(); ++i) {
            machine_.run(goal_.routine, goal_.probes[i], runs_[i]);
        }
    }

    /// False if a part of it is a repair too, or if one of its edits spoils what was the
    /// textbook's: that makes up for a slip instead of undoing it.
    bool is_natural(const Edits& edits) {
        const auto oddness_with = [&](const Edits& part) {
            const Applied applied(part, machine_);
            run_probes();
            return runs_[0].ending == Ending::failed ? INFINITY : goal_.oddness(runs_[0]);
        };
        const double oddness = oddness_with(edits);
        for (const Edit* edit : edits) {
            Edits others = edits;
            std::erase(others, edit);
            if (oddness_with(others) + 1 <= oddness) {
                return false;
            }
        }
        for (unsigned kept = 1; kept + 1 < 1U << edits.size(); ++kept) {
            Edits part;
            for (size_t i = 0; i < edits.size(); ++i) {
                if ((kept >> i & 1U) != 0) {
                    part.push_back(edits[i]);
                }
            }
            const Applied applied(part, machine_);
            run_probes();
            if (goal_.distance(runs_) == 0 && goal_.is_right()) {
                return false;
            }
        }
        return true;
    }

    void extend(size_t state, const std::vector<Edit>& edits) {
        const Edits before = edits_of(state);
        std::vector<std::pair<double, const Edit*>> repairs;
        if (before.size() < kMaxEdits && states_[state].cost + kLeastEditCost < best_total_) {
            const Applied applied(before, machine_);
            for (const Edit& edit : edits) {
                const double cost = states_[state].cost + edit.cost;
                if (cost < std::min(kMaxCost, best_total_) && !has(before, &edit) &&
                    apply(edit, machine_)) {
                    if (const std::optional<double> total = weigh({state, &edit, cost})) {
                        repairs.emplace_back(*total, &edit);
                    }
                    undo(edit, machine_);
                }
            }
        }
        std::ranges::sort(repairs);
        for (const auto& [total, edit] : repairs) {
            Edits repair = before;
            repair.push_back(edit);
            if (total < best_total_ && is_natural(repair)) {
                best_ = repair;
                best_total_ = total;
            }
        }
    }

    /// Runs the machine as it stands. Gives the total cost if that is a repair, and otherwise keeps
    /// the state for later, unless a cheaper one does the same.
    std::optional<double> weigh(const State& state) {
        ++trials_;
        run_probes();
        if (runs_[0].ending == Ending::failed) {
            return std::nullopt;
        }
        const double oddness = goal_.oddness(runs_[0]);
        const double total = state.cost + kOddnessCost * oddness;
        const double distance = goal_.distance(runs_);
        if (distance == 0) {
            return total < best_total_ && goal_.is_right() ? std::optional(total) : std::nullopt;
        }
        const auto [known, is_new] =
            cheapest_.try_emplace(signature_of(runs_, oddness), state.cost);
        if (is_new || state.cost < known->second) {
            known->second = state.cost;
            frontier_.emplace(total + kDistanceCost * distance, states_.size());
            states_.push_back(state);
        }
        return std::nullopt;
    }

    Machine& machine_;
    const Goal& goal_;
    std::vector<Run> runs_;
    std::vector<State> states_;
    /// By what each is expected to cost in the end, least first.
    std::priority_queue<std::pair<double, size_t>, std::vector<std::pair<double, size_t>>,
                        std::greater<>>
        frontier_;
    std::unordered_map<std::uint64_t, double> cheapest_;
    Edits best_;
    double best_total_ = INFINITY;
    size_t trials_ = 0;
};

}  // namespace

Applied::Applied(const Edits& edits, Machine& machine) : machine_(machine) {
    for (const Edit* edit : edits) {
        if (apply(*edit, machine)) {
            applied_.push_back(edit);
        }
    }
}

Applied::~Applied() {
    std::for_each(applied_.rbegin(), applied_.rend(),
                  [&](const Edit* edit) { undo(*edit, machine_); });
}

Edits search(Machine& machine, const Goal& goal, const std::vector<Edit>& edits) {
    return Search(machine, goal).find(edits);
}

}  // namespace rasterlab::repair
