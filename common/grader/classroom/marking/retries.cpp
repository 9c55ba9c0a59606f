#include "common/grader/classroom/marking/retries.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "common/grader/base/digest.hpp"
#include "common/grader/classroom/gradebook/written.hpp"
#include "common/grader/classroom/messages.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// A digest of all that an attempt's checks and its late penalty depend on, beside the work.
std::string terms_of(const Rubric& rubric, const Newest& newest, double late_percent) {
    std::string terms = fmt::format("{} {}", rubric.has_bonus, rubric.conventions);
    if (late_percent > 0) {
        const std::optional<WorksheetRow>& row = newest.entrant.worksheet;
        terms += meaning_of_late_policy(rubric) +
                 moment_text(newest.marks.extension.value_or(Moment())) +
                 moment_text(row ? row->deadline.value_or(Moment()) : Moment());
    }
    return sha256_hex(terms).substr(0, 16);
}

double score_again(const Assignment& assignment, const Rubric& rubric, const GradedAttempt& attempt,
                   const StaffAdditions& present) {
    Evidence evidence;
    evidence.checks = attempt.checks;
    for (const std::string& id : attempt.notes) {
        evidence.notes.push_back({id, {}});
    }
    // It keeps its own marks by hand. They are often given only after the retry, and then count for
    // both.
    StaffAdditions hand{attempt.by_hand};
    hand.points.insert(present.points.begin(), present.points.end());
    const double score =
        score_evidence(assignment, rubric, "", evidence, {}, hand).score.value_or(0);
    return in_hundredths(score - in_hundredths(score * attempt.late_percent / 100) +
                         present.adjust);
}

}  // namespace

std::optional<Note> doubt_of_retry(const Assignment& assignment, const Rubric& rubric,
                                   const Newest& newest, const Standing& standing) {
    const double percent = late_percent(rubric, newest.result.lateness);
    // One who lacks a mark or a time waits anyway, and neither attempt's score can be named yet.
    const Lateness& lateness = newest.result.lateness;
    if (!lateness.is_late || lateness.doubt != LateDoubt::none ||
        !unmarked_items(newest.result).empty()) {
        return std::nullopt;
    }
    std::map<std::string, GradedAttempt> others = standing.attempts;
    others.erase(newest.digest);
    bool is_unknown = percent > 0 && newest.entrant.attempts > others.size() + 1;
    double best = 0;
    for (const auto& [digest, earlier] : others) {
        if (earlier.terms != terms_of(rubric, newest, earlier.late_percent)) {
            is_unknown = true;
        } else if (!earlier.is_late || earlier.late_percent < percent) {
            is_unknown = is_unknown || earlier.is_in_doubt;
            best = std::max(best, score_again(assignment, rubric, earlier, newest.marks.hand));
        }
    }
    if (!is_unknown && best <= newest.result.score) {
        return std::nullopt;
    }
    return Note{"earlier_attempt",
                is_unknown ? tell_staff("note.earlier_attempt")
                           : tell_staff("note.earlier_score", {short_number(best)}),
                Doubt::always};
}

void remember_attempt(const Rubric& rubric, const Newest& newest, Standing& standing) {
    const Evidence& evidence = newest.result.evidence;
    GradedAttempt attempt{.checks = evidence.checks,
                          .by_hand = newest.marks.hand.points,
                          .is_late = newest.result.lateness.is_late,
                          .late_percent = late_percent(rubric, newest.result.lateness),
                          .is_in_doubt = evidence.status != Status::graded &&
                                         evidence.status != Status::compile_error};
    attempt.terms = terms_of(rubric, newest, attempt.late_percent);
    for (const Note& note : evidence.notes) {
        attempt.notes.push_back(note.id);
        attempt.is_in_doubt = attempt.is_in_doubt || is_doubt(newest.result, note);
    }
    // What was once known of it is not lost to an old export.
    if (!attempt.is_in_doubt || !standing.attempts.contains(newest.digest)) {
        standing.attempts[newest.digest] = attempt;
    }
}

}  // namespace rasterlab
