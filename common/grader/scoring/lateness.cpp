#include "common/grader/scoring/lateness.hpp"

#include <algorithm>

namespace rasterlab {
namespace {

using std::chrono::seconds;

std::optional<Moment> latest_deadline(const Rubric& rubric, const Timing& timing) {
    std::optional<Moment> latest = rubric.deadline;
    for (std::optional<Moment> own : {timing.platforms_deadline, timing.extension}) {
        if (own && latest && !own->utc_offset) {
            own->utc_offset = latest->utc_offset;
        }
        if (own && (!latest || time_between(*latest, *own) > seconds(0))) {
            latest = own;
        }
    }
    return latest;
}

Lateness late_by(const Rubric& rubric, seconds time) {
    if (static_cast<double>(time.count()) <=
        60 * rubric.late.value_or(LatePolicy()).grace_minutes) {
        return {};
    }
    return {true, static_cast<int>(ceil<std::chrono::days>(time).count())};
}

Lateness by_mark_alone(const Rubric& rubric, const Timing& timing) {
    const LateDoubt missing = timing.submitted ? LateDoubt::no_deadline : LateDoubt::no_time;
    if (timing.mark != LateMark::late) {
        return {.doubt = timing.mark == LateMark::unsaid ? missing : LateDoubt::none};
    }
    if (timing.marked_late_by && !timing.extension) {
        return late_by(rubric, *timing.marked_late_by);
    }
    // A flat penalty needs no more than the mark.
    return {true, {}, rubric.late || timing.extension ? missing : LateDoubt::none};
}

/// `past` is the time from the deadline to the submission.
Lateness by_time_and_mark(const Rubric& rubric, const Timing& timing, seconds past) {
    // A platform counts seconds, where the time that it shows has only minutes.
    const seconds at_most = past + seconds(59);
    Lateness timed = late_by(rubric, past);
    if (timing.marked_late_by) {
        const Lateness marked = late_by(rubric, *timing.marked_late_by);
        if (marked == timed || marked == late_by(rubric, at_most)) {
            return marked;
        }
    }
    const bool agrees = timing.mark == LateMark::late
                            ? at_most > seconds(0) && !(timing.marked_late_by && rubric.late)
                            : timing.mark != LateMark::on_time || !timed.is_late;
    if (timing.mark == LateMark::late && agrees && past <= seconds(0)) {
        return late_by(rubric, at_most);
    }
    timed.doubt = agrees ? LateDoubt::none : LateDoubt::disagreement;
    return timed;
}

Lateness weigh_time_and_mark(const Rubric& rubric, const Timing& timing) {
    const std::optional<Moment> deadline = latest_deadline(rubric, timing);
    if (!deadline || !timing.submitted) {
        return by_mark_alone(rubric, timing);
    }
    const seconds past = time_between(*deadline, *timing.submitted);
    if (!timing.extension) {
        return by_time_and_mark(rubric, timing, past);
    }
    // With no deadline in the rubric, it is the platform's that an extension has to improve on.
    if (!rubric.deadline && timing.mark != LateMark::unsaid && timing.mark != LateMark::late) {
        return {};
    }
    // An extension never makes work later than the platform says that it is.
    return late_by(rubric, std::min(past, timing.marked_late_by.value_or(past)));
}

}  // namespace

std::chrono::seconds time_between(const Moment& deadline, const Moment& submitted) {
    if (!submitted.utc_offset) {
        return submitted.clock_reading - deadline.clock_reading;
    }
    if (!deadline.utc_offset) {
        throw UsageError(
            "the submissions' times have a time zone, so the rubric's deadline needs one too, such "
            "as +08:00");
    }
    return submitted.in_utc() - deadline.in_utc();
}

bool charges_for_lateness(const Weights& weights) {
    return weights.late || weights.late_penalty_percent > 0;
}

Lateness lateness_of(const Rubric& rubric, const Timing& timing) {
    Lateness lateness = timing.doubt_of_export == LateDoubt::none
                            ? weigh_time_and_mark(rubric, timing)
                            : Lateness{.doubt = timing.doubt_of_export};
    if (!charges_for_lateness(rubric)) {
        lateness.doubt = LateDoubt::none;
    }
    return lateness;
}

}  // namespace rasterlab
