#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace rasterlab {

/// A date and time as it was written, with its offset from UTC if it had one.
struct Moment {
    std::chrono::sys_seconds clock_reading;
    std::optional<std::chrono::minutes> utc_offset;
    /// It was written as a date alone.
    bool is_whole_day = false;

    std::chrono::sys_seconds in_utc() const {
        return clock_reading - utc_offset.value_or(std::chrono::minutes(0));
    }
};

/// Reads the year first, as in "2026-03-01 23:59 +08:00", "2026/3/1" or "2026-03-01-23-59-00", or
/// a month by its name. A date alone means the end of that day. Gives nothing for other forms:
/// 01/02/2026 is ambiguous.
std::optional<Moment> parse_moment(const std::string& text);

}  // namespace rasterlab
