#pragma once

#include "common/score/rubric.hpp"

namespace rasterlab {

/// What is known of when work came in.
struct Timing {
    std::optional<Moment> submitted = {};
    /// This student's own deadline.
    std::optional<Moment> extension = {};
    /// By its platform, which may also say by how much.
    bool is_marked_late = false;
    std::optional<std::chrono::seconds> marked_late_by = {};
};

/// Negative if `submitted` is the earlier. Throws UsageError if only the deadline lacks a time
/// zone.
std::chrono::seconds time_between(const Moment& deadline, const Moment& submitted);

/// A time and a deadline decide if there are both, and the platform's mark otherwise. An extension
/// never makes work later.
Lateness lateness_of(const Rubric& rubric, const Timing& timing);

}  // namespace rasterlab
