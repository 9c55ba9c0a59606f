#pragma once

#include "common/grader/scoring/rubric.hpp"

namespace rasterlab {

/// What a platform says of a submission, by its own deadline for that student.
enum class LateMark {
    /// The platform marks nobody.
    unsaid,
    /// There is no mark, but then the platform may have no deadline. A time outweighs this.
    unmarked,
    on_time,
    late
};

/// What is known of when work came in, and when it was due.
struct Timing {
    std::optional<Moment> submitted = {};
    /// This student's own deadline, as a person gave it. It outweighs the platform's mark.
    std::optional<Moment> extension = {};
    LateMark mark = LateMark::unsaid;
    std::optional<std::chrono::seconds> marked_late_by = {};
    /// This student's own deadline on the platform.
    std::optional<Moment> platforms_deadline = {};
    /// Why the platform's export cannot be trusted for this submission.
    LateDoubt doubt_of_export = LateDoubt::none;
};

/// Negative if `submitted` is the earlier. Throws UsageError if only the deadline lacks a time
/// zone.
std::chrono::seconds time_between(const Moment& deadline, const Moment& submitted);

bool charges_for_lateness(const Weights& weights);

/// A time is held against the latest of the student's deadlines, and the platform's mark must
/// agree. Either decides where the other is not there. If the rubric charges for lateness, anything
/// else is a doubt.
Lateness lateness_of(const Rubric& rubric, const Timing& timing);

}  // namespace rasterlab
