#include "common/score/result.hpp"

#include <algorithm>
#include <cmath>

#include "common/text/strings.hpp"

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
        for (const std::string& cause : check.causes) {
            if (!weights.waived.contains(cause)) {
                share = check.keeps_share ? weights.slip_share : 0;
                score.causes.insert(cause);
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

bool has_failed_required_item(const Result& result) {
    return std::any_of(result.items.begin(), result.items.end(), [](const ItemScore& score) {
        return !score.item.is_bonus && score.points < score.max_points;
    });
}

bool is_overridden(const Result& result) {
    return !result.adjustments.empty() && result.adjustments.back().kind == "override";
}

}  // namespace

Result score_items(const Text& title, const std::vector<RubricItem>& items, const Weights& weights,
                   std::string student, Evidence evidence, bool is_late) {
    Result result{title, std::move(student), std::move(evidence), {}, weights.waived, {}, is_late,
                  {}};
    double total = 0;
    for (const RubricItem& item : items) {
        const ItemScore& score =
            result.items.emplace_back(score_item(weights, item, result.evidence));
        total += score.points;
        result.max_score = rounded(result.max_score + (item.is_bonus ? 0 : score.max_points));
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
    if (is_late) {
        deduct(result, "late_penalty",
               say("adjust.late", {short_number(weights.late_penalty_percent)}),
               *result.score * weights.late_penalty_percent / 100);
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
    return result.evidence.status != Status::graded || !result.adjustments.empty() ||
           has_failed_required_item(result);
}

bool is_doubt(const Result& result, const Note& note) {
    return !is_overridden(result) &&
           (note.doubt == Doubt::always ||
            (note.doubt == Doubt::if_points_lost && has_failed_required_item(result)));
}

bool needs_person(const Result& result) {
    const Evidence& evidence = result.evidence;
    const bool has_verdict = evidence.status == Status::graded ||
                             evidence.status == Status::compile_error ||
                             evidence.status == Status::no_submission;
    return has_verdict ? std::any_of(evidence.notes.begin(), evidence.notes.end(),
                                     [&](const Note& note) { return is_doubt(result, note); })
                       : !is_overridden(result);
}

Text score_text(const Result& result) {
    double bonus = 0;
    double max_bonus = 0;
    for (const ItemScore& score : result.items) {
        bonus += score.item.is_bonus ? score.points : 0;
        max_bonus += score.item.is_bonus ? score.max_points : 0;
    }
    const std::string out_of = " / " + short_number(result.max_score);
    // An adjustment is to the total, and belongs to neither part.
    if (!result.score || bonus == 0 || !result.adjustments.empty()) {
        return (result.score ? short_number(*result.score) : "-") + out_of;
    }
    return say("score.with_bonus", {short_number(*result.score - bonus) + out_of,
                                    short_number(bonus), short_number(max_bonus)});
}

}  // namespace rasterlab
