#include "common/score/lateness.hpp"

#include <algorithm>

namespace rasterlab {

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

Lateness lateness_of(const Rubric& rubric, const Timing& timing) {
    using namespace std::chrono;
    std::optional<Moment> deadline = timing.extension ? timing.extension : rubric.deadline;
    if (deadline && !deadline->utc_offset && rubric.deadline) {
        deadline->utc_offset = rubric.deadline->utc_offset;
    }
    std::optional<seconds> late_by = timing.extension ? std::nullopt : timing.marked_late_by;
    if (deadline && timing.submitted) {
        late_by = time_between(*deadline, *timing.submitted);
    }
    // With no deadline in the rubric, it is the platform's that an extension has to improve on.
    if (timing.extension && !rubric.deadline && late_by) {
        late_by =
            std::min(*late_by,
                     timing.marked_late_by.value_or(timing.is_marked_late ? *late_by : seconds(0)));
    }
    if (!late_by) {
        const bool needs_time =
            rubric.late || (timing.extension && rubric.late_penalty_percent > 0);
        return {timing.is_marked_late, {}, timing.is_marked_late && needs_time};
    }
    if (static_cast<double>(late_by->count()) <=
        60 * rubric.late.value_or(LatePolicy()).grace_minutes) {
        return {};
    }
    return {true, static_cast<int>(ceil<days>(*late_by).count())};
}

}  // namespace rasterlab
