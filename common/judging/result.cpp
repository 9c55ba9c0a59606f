#include "common/judging/result.hpp"

#include <algorithm>
#include <cmath>

#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// Gradebooks keep two decimals.
double rounded(double points) {
    return std::round(points * 100) / 100;
}

ItemScore score_item(const Weights& weights, const RubricItem& item, const Evidence& evidence) {
    ItemScore score{item, 0, weights.points.at(item.id), {}};
    double earned = 0;
    int count = 0;
    for (const Check& check : evidence.checks) {
        if (check.item != item.id) {
            continue;
        }
        double share = 1;
        for (const std::string& finding : check.lost_to) {
            if (!weights.waived.contains(finding)) {
                share = check.keeps_share ? weights.slip_share : 0;
                score.lost_to.insert(finding);
            }
        }
        earned += share;
        ++count;
    }
    score.max_points = rounded(score.max_points);
    score.points = count > 0 ? rounded(score.max_points * earned / count) : 0;
    return score;
}

void deduct(Result& result, const std::string& kind, const Text& reason, double points) {
    points = rounded(std::min(points, *result.score));
    if (points > 0) {
        result.adjustments.push_back({kind, reason, -points});
        result.score = rounded(*result.score - points);
    }
}

void charge_lateness(const Weights& weights, Result& result) {
    const Lateness& lateness = result.lateness;
    if (lateness.doubt != LateDoubt::none) {
        result.evidence.notes.push_back({"late_unknown", say("note.late_unknown"), Doubt::always});
        return;
    }
    const std::string days = std::to_string(lateness.days.value_or(0));
    const double percent = late_percent(weights, lateness);
    Text reason = say("adjust.late", {short_number(percent)});
    if (is_past_last_day(weights, lateness)) {
        reason = say("adjust.too_late", {days, *weights.late->max_days});
    } else if (weights.late && weights.late->percent_per_day > 0) {
        reason = say("adjust.late_days", {days, short_number(percent)});
    }
    deduct(result, "late_penalty", reason, *result.score * percent / 100);
}

bool has_failed_item(const Result& result, bool counts_bonus) {
    return std::ranges::any_of(result.items, [&](const ItemScore& score) {
        const bool counts = !score.item.is_by_hand && (counts_bonus || !score.item.is_bonus);
        return counts && score.points < score.max_points;
    });
}

bool is_overridden(const Result& result) {
    return !result.adjustments.empty() && result.adjustments.back().kind == "override";
}

}  // namespace

Evidence without_bonus(Evidence evidence, const std::vector<RubricItem>& items) {
    for (const RubricItem& item : items) {
        std::erase_if(evidence.checks,
                      [&](const Check& check) { return item.is_bonus && check.item == item.id; });
        if (item.is_bonus && !item.function.empty()) {
            std::erase_if(evidence.notes,
                          [&](const Note& note) { return note.function == item.function; });
            std::erase_if(evidence.causes,
                          [&](const Cause& cause) { return cause.function == item.function; });
            std::erase_if(evidence.matrices, [&](const MatrixPair& pair) {
                return pair.call.starts_with(item.function + "(");
            });
        }
    }
    std::set<std::string> charged;
    for (const Check& check : evidence.checks) {
        charged.insert(check.lost_to.begin(), check.lost_to.end());
    }
    std::erase_if(evidence.findings,
                  [&](const Finding& finding) { return !charged.contains(finding.id); });
    std::erase_if(evidence.diagrams, [&](const Diagram& diagram) {
        return !diagram.finding.empty() && !charged.contains(diagram.finding);
    });
    std::erase_if(evidence.pictures, [&](const PictureSet& set) {
        return !set.finding.empty() && !charged.contains(set.finding);
    });
    for (Cause& cause : evidence.causes) {
        std::erase_if(cause.explains, [&](const std::string& id) { return !charged.contains(id); });
    }
    return evidence;
}

bool is_past_last_day(const Weights& weights, const Lateness& lateness) {
    return lateness.doubt == LateDoubt::none && weights.late && weights.late->max_days &&
           lateness.days > weights.late->max_days;
}

double late_percent(const Weights& weights, const Lateness& lateness) {
    if (!lateness.is_late || lateness.doubt != LateDoubt::none) {
        return 0;
    }
    const double per_day = weights.late ? weights.late->percent_per_day : 0;
    return is_past_last_day(weights, lateness)
               ? 100
               : std::min(100.0,
                          weights.late_penalty_percent + per_day * lateness.days.value_or(0));
}

Result score_items(const Text& title, const std::vector<RubricItem>& items, const Weights& weights,
                   std::string student, Evidence evidence, const Lateness& lateness,
                   const StaffAdditions& marks) {
    Result result{
        title,
        std::move(student),
        weights.has_bonus ? std::move(evidence) : without_bonus(std::move(evidence), items),
        {},
        weights.waived,
        {},
        lateness,
        {},
        0,
        marks.comment};
    for (const RubricItem& item : items) {
        if (weights.has_bonus || !item.is_bonus) {
            result.items.push_back(score_item(weights, item, result.evidence));
        }
    }
    for (const auto& [id, most] : weights.by_hand) {
        const bool is_marked = marks.points.contains(id);
        result.items.push_back({{.id = id, .title = id, .is_by_hand = true},
                                is_marked ? rounded(marks.points.at(id)) : 0,
                                rounded(most),
                                {},
                                !is_marked && !is_past_last_day(weights, lateness)});
    }
    double total = 0;
    for (const ItemScore& score : result.items) {
        total += score.points;
        result.max_score = rounded(result.max_score + (score.item.is_bonus ? 0 : score.max_points));
    }
    if (result.evidence.status == Status::grader_error) {
        return result;
    }
    result.score = rounded(total);
    for (const Note& note : result.evidence.notes) {
        if (const auto penalty = weights.note_penalties.find(note.id);
            penalty != weights.note_penalties.end()) {
            deduct(result, "note_penalty", note.text, penalty->second);
        }
    }
    charge_lateness(weights, result);
    if (marks.adjust != 0) {
        const double points = rounded(std::max(marks.adjust, -*result.score));
        result.adjustments.push_back({"adjust", say("adjust.by_hand"), points});
        result.score = rounded(*result.score + points);
    }
    return result;
}

void override_score(Result& result, double points, const std::string& reason) {
    result.adjustments.push_back({"override",
                                  say("adjust.override", {short_number(points), reason}),
                                  rounded(points - result.score.value_or(0))});
    result.score = rounded(points);
}

bool has_lost_required_points(const Result& result) {
    return result.evidence.status != Status::graded ||
           std::ranges::any_of(result.adjustments,
                               [](const Adjustment& one) { return one.points < 0; }) ||
           std::ranges::any_of(result.items, [](const ItemScore& score) {
               return !score.item.is_bonus && !score.is_unmarked && score.points < score.max_points;
           });
}

bool is_doubt(const Result& result, const Note& note) {
    return !is_overridden(result) &&
           (note.doubt == Doubt::always ||
            (note.doubt == Doubt::if_any_point_lost && has_failed_item(result, true)) ||
            (note.doubt == Doubt::if_points_lost && has_failed_item(result, false)));
}

Strings unmarked_items(const Result& result) {
    Strings ids;
    for (const ItemScore& score : result.items) {
        if (score.is_unmarked && !is_overridden(result)) {
            ids.push_back(score.item.id);
        }
    }
    return ids;
}

double bonus_points(const Result& result) {
    double bonus = 0;
    for (const ItemScore& score : result.items) {
        bonus += score.item.is_bonus ? score.points : 0;
    }
    return bonus;
}

bool needs_person(const Result& result) {
    if (!unmarked_items(result).empty()) {
        return true;
    }
    const Evidence& evidence = result.evidence;
    const bool has_verdict = evidence.status == Status::graded ||
                             evidence.status == Status::compile_error ||
                             evidence.status == Status::no_submission;
    return has_verdict
               ? std::ranges::any_of(evidence.notes,
                                     [&](const Note& note) { return is_doubt(result, note); })
               : !is_overridden(result);
}

Text score_text(const Result& result) {
    const double bonus = bonus_points(result);
    double max_bonus = 0;
    for (const ItemScore& score : result.items) {
        max_bonus += score.item.is_bonus ? score.max_points : 0;
    }
    const std::string out_of = " / " + short_number(result.max_score);
    if (!result.score || bonus == 0 || is_overridden(result) || *result.score == 0) {
        return (result.score ? short_number(*result.score) : "-") + out_of;
    }
    // An adjustment is to the total, and belongs to neither part.
    if (!result.adjustments.empty()) {
        return say("score.including_bonus", {short_number(*result.score) + out_of});
    }
    return say("score.with_bonus", {short_number(*result.score - bonus) + out_of,
                                    short_number(bonus), short_number(max_bonus)});
}

}  // namespace rasterlab
