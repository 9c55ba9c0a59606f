#pragma once

#include <map>
#include <optional>
#include <set>

#include "common/judging/conventions.hpp"
#include "common/judging/evidence.hpp"

namespace rasterlab {

struct LatePolicy {
    double percent_per_day = 0;
    double grace_minutes = 0;
    /// Work that is later than this earns nothing.
    std::optional<int> max_days = {};
};

/// Of check/weights.toml, in which a handout carries its `Weights`.
constexpr int kWeightsFormat = 1;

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
    std::optional<LatePolicy> late;
    /// The items that a person marks, each with its points.
    std::vector<std::pair<std::string, double>> by_hand;
    bool has_bonus = true;
    Conventions conventions;
};

/// Why a late policy cannot be applied yet.
enum class LateDoubt { none, no_time, no_deadline, disagreement, unread_export, old_export };

struct Lateness {
    bool is_late = false;
    /// The days begun since the deadline, if the time is known.
    std::optional<int> days = {};
    /// With one, no penalty is charged, and the score waits for a person.
    LateDoubt doubt = LateDoubt::none;

    bool operator==(const Lateness&) const = default;
};

/// What a person adds to a score.
struct StaffAdditions {
    /// By item. One that is missing has not been marked yet.
    std::map<std::string, double> points = {};
    double adjust = 0;
    std::string comment = {};
};

struct ItemScore {
    RubricItem item;
    double points;
    double max_points;
    /// The findings that cost it points.
    std::set<std::string> lost_to;
    bool is_unmarked = false;
};

/// A change to the items' total.
struct Adjustment {
    /// "note_penalty", "late_penalty", "earlier_score", "adjust" or "override".
    std::string kind;
    Text reason;
    double points;
};

/// A part of the assignment, as a student works through it.
struct Step {
    /// The findings about this function are the step's.
    std::string function;
    Text title;
    /// What to write, for a student who has not begun.
    Text task;
    /// The ids of the rubric items that it is for.
    Strings items;
    /// No mistake in another step can keep this one from being judged.
    bool is_judged_alone = false;
    /// What the function is called in the course's layout, if that differs.
    std::string other_name = {};

    bool is_about(const std::string& name) const {
        return name == function || (!name.empty() && name == other_name);
    }
};

/// The one record behind every report.
struct Result {
    Text title;
    std::string student;
    Evidence evidence;
    std::vector<ItemScore> items;
    std::set<std::string> waived;
    std::vector<Adjustment> adjustments;
    Lateness lateness;
    /// With the bonus. There is none when the grader failed, unless an override gives one.
    std::optional<double> score;
    /// Without the bonus.
    double max_score = 0;
    std::string comment = {};
    /// The assignment's number.
    int assignment = 0;
    /// In the order in which to do them, the bonus last.
    std::vector<Step> steps = {};
    /// Words for each part of a finding's id, before the dot and after it.
    std::map<std::string, Text> finding_words = {};
};

Result score_items(const Text& title, const std::vector<RubricItem>& items, const Weights& weights,
                   std::string student, Evidence evidence, const Lateness& lateness = {},
                   const StaffAdditions& marks = {});

/// Leaves out all that concerns the bonus alone, for a course that has none.
Evidence without_bonus(Evidence evidence, const std::vector<RubricItem>& items);

bool is_past_last_day(const Weights& weights, const Lateness& lateness);

/// The share of a score that being late costs.
double late_percent(const Weights& weights, const Lateness& lateness);

/// Replaces the score, keeping a record of what it was and why.
void override_score(Result& result, double points, const std::string& reason);

bool has_lost_required_points(const Result& result);

/// Whether the note keeps the score out of the gradebook until a person confirms it.
bool is_doubt(const Result& result, const Note& note);

/// The ids of the items that wait for a person's mark.
Strings unmarked_items(const Result& result);

bool needs_person(const Result& result);

/// The part of the items' points that is bonus.
double bonus_points(const Result& result);

/// "27.5 / 30", or a dash for the score if there is none. Bonus points that were earned are told
/// apart, so that they cannot hide a required failure.
Text score_text(const Result& result);

}  // namespace rasterlab
