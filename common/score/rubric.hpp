#pragma once

#include <map>
#include <optional>
#include <set>

#include "common/assignment/assignment.hpp"
#include "common/score/hints.hpp"
#include "common/score/result.hpp"
#include "common/text/moment.hpp"

namespace rasterlab {

/// Each format only adds keys to the one before.
constexpr int kRubricFormat = 2;

struct Rubric : Weights {
    std::optional<Moment> deadline;
    std::uint32_t seed = 0;
    /// The most that a student is told.
    std::optional<Hints> hints;
};

/// The assignment's default rubric, with whatever `file` sets laid over it unless that is empty.
/// Throws UsageError with the file and line of a mistake.
Rubric load_rubric(const Assignment& assignment, const fs::path& file = {});

inline Result score_evidence(const Assignment& assignment, const Rubric& rubric,
                             std::string student, Evidence evidence, bool is_late = false) {
    return score_items(assignment.title, assignment.items, rubric, std::move(student),
                       std::move(evidence), is_late);
}

/// Whether it is after the rubric's deadline. Throws UsageError if only the deadline lacks a time
/// zone.
bool is_past_deadline(const Rubric& rubric, const std::optional<Moment>& submitted);

}  // namespace rasterlab
