#pragma once

#include <optional>

#include "common/grader/pipeline/assignment.hpp"
#include "common/grader/scoring/hints.hpp"
#include "common/grader/scoring/moment.hpp"
#include "common/judging/result.hpp"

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
                             std::string student, Evidence evidence, const Lateness& lateness = {},
                             const StaffAdditions& marks = {}) {
    Result result = score_items(assignment.title, assignment.items, rubric, std::move(student),
                                std::move(evidence), lateness, marks);
    result.assignment = assignment.number;
    result.steps = assignment.steps;
    result.finding_words = assignment.finding_words;
    return result;
}

/// What it sets for the grader's own items, and for late work, however its file spells that.
std::string meaning_of_points(const Rubric& rubric);
std::string meaning_of_late_policy(const Rubric& rubric);

}  // namespace rasterlab
