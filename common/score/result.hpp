#pragma once

#include <optional>
#include <set>

#include "common/score/rubric.hpp"

namespace rasterlab {

struct ItemScore {
    RubricItem item;
    double points;
    double max_points;
    /// The findings that cost it points.
    std::set<std::string> causes;
};

/// A change to the items' total.
struct Adjustment {
    /// "note_penalty", "late_penalty" or "override".
    std::string kind;
    Text reason;
    double points;
};

/// The one record behind every report.
struct Result {
    Text title;
    std::string student;
    Evidence evidence;
    std::vector<ItemScore> items;
    std::set<std::string> waived;
    std::vector<Adjustment> adjustments;
    bool is_late = false;
    /// With the bonus. There is none when the grader failed, unless an override gives one.
    std::optional<double> score;
    /// Without the bonus.
    double max_score = 0;
};

Result score_evidence(const Assignment& assignment, const Rubric& rubric, std::string student,
                      Evidence evidence, bool is_late = false);

/// Replaces the score, keeping a record of what it was and why.
void override_score(Result& result, double points, const std::string& reason);

bool has_lost_required_points(const Result& result);

/// Whether the note keeps the score out of the gradebook until a person confirms it.
bool is_doubt(const Result& result, const Note& note);

bool needs_person(const Result& result);

/// "27.5 / 30", or a dash for the score if there is none.
std::string score_text(const Result& result);

}  // namespace rasterlab
