#include "common/classroom/retries.hpp"

#include <algorithm>

#include "common/classroom/messages.hpp"
#include "common/classroom/written.hpp"
#include "common/io/digest.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

/// Marks by hand are often given only after the retry, and then count for either attempt.
double in_all(const Worth& worth, const Worth& newest) {
    const double points = worth.automatic + std::max(worth.by_hand, newest.by_hand);
    return in_hundredths(points * (100 - worth.late_percent) / 100);
}

}  // namespace

Worth worth_of(const Result& result, double automatic, const Rubric& rubric) {
    Worth worth{.automatic = automatic, .late_percent = late_percent(rubric, result.lateness)};
    for (const ItemScore& score : result.items) {
        worth.by_hand += score.item.is_by_hand ? score.points : 0;
    }
    const Status status = result.evidence.status;
    if ((status == Status::graded || status == Status::compile_error) &&
        std::ranges::none_of(result.evidence.notes,
                             [&](const Note& note) { return is_doubt(result, note); })) {
        worth.rubric =
            sha256_hex(meaning_of_points(rubric)) + sha256_hex(meaning_of_late_policy(rubric));
    }
    return worth;
}

std::optional<Note> doubt_of_retry(const Entrant& entrant, const Standing& standing,
                                   const Worth& newest, double adjust) {
    bool is_unknown = newest.late_percent > 0 && entrant.attempts > standing.worths.size() + 1;
    double best = 0;
    for (const auto& [digest, earlier] : standing.worths) {
        if (earlier.late_percent < newest.late_percent) {
            is_unknown = is_unknown || earlier.rubric.empty() || earlier.rubric != newest.rubric;
            best = std::max(best, in_all(earlier, newest));
        }
    }
    if (!is_unknown && best <= in_all(newest, newest)) {
        return std::nullopt;
    }
    return Note{"earlier_attempt",
                is_unknown ? tell_staff("note.earlier_attempt")
                           : tell_staff("note.earlier_score", {short_number(best + adjust)}),
                Doubt::always};
}

}  // namespace rasterlab
