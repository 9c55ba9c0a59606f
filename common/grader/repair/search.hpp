#pragma once

#include "common/grader/repair/edit.hpp"

namespace rasterlab::repair {

/// What a function should do.
struct Goal {
    int routine;
    /// The arguments of the few calls by which the search steers.
    std::vector<std::vector<Value>> probes;
    /// Roughly how many slips the probes' runs are from right, and exactly 0 if they are right.
    std::function<double(const std::vector<Run>&)> distance;
    /// How many of the entries that a run wrote out are not the textbook's. Of several repairs,
    /// this prefers the one that the student meant.
    std::function<double(const Run&)> oddness;
    /// The full test, of the machine as it stands.
    std::function<bool()> is_right;
};

/// The search's limits. They count steps and not time, so that every machine finds the same causes.
constexpr size_t kMaxEdits = 6;
constexpr double kMaxCost = 13;
constexpr size_t kMaxTrials = 60'000;

/// The likeliest edits that together reach the goal, and of which no part does; none if it finds
/// none. The machine is left as it was.
std::vector<const Edit*> search(Machine& machine, const Goal& goal, const std::vector<Edit>& edits);

/// Applies edits for as long as it lives.
class Applied {
public:
    Applied(const std::vector<const Edit*>& edits, Machine& machine);
    Applied(const Applied&) = delete;
    Applied& operator=(const Applied&) = delete;
    ~Applied();

private:
    Machine& machine_;
    std::vector<const Edit*> applied_;
};

}  // namespace rasterlab::repair
