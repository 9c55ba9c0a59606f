#pragma once

#include <map>
#include <optional>
#include <set>

#include "common/assignment/evidence.hpp"

namespace rasterlab {

/// The part of a rubric that turns evidence into points.
struct Weights {
    /// By item id.
    std::map<std::string, double> points;
    /// What a wrong picture keeps while it is still recognisable.
    double slip_share = 0;
    std::set<std::string> waived;
    /// By note id, for each time that the note is made.
    std::map<std::string, double> note_penalties;
    double late_penalty_percent = 0;
};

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

Result score_items(const Text& title, const std::vector<RubricItem>& items, const Weights& weights,
                   std::string student, Evidence evidence, bool is_late = false);

/// Replaces the score, keeping a record of what it was and why.
void override_score(Result& result, double points, const std::string& reason);

bool has_lost_required_points(const Result& result);

/// Whether the note keeps the score out of the gradebook until a person confirms it.
bool is_doubt(const Result& result, const Note& note);

bool needs_person(const Result& result);

/// "27.5 / 30", or a dash for the score if there is none. Bonus points that were earned are told
/// apart, so that they cannot hide a required failure.
Text score_text(const Result& result);

}  // namespace rasterlab
