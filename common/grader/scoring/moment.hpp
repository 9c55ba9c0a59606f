#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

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
    bool operator==(const Moment&) const = default;
};

/// Every moment that the text can mean: one for "2026-03-01 23:59 +08:00", "3/15/2026 23:59" or
/// "Sonntag, 1. März 2026", two for "3/5/2026", and none if it is no date. A date alone means the
/// end of that day. Names of months and days may be English, German or Chinese.
std::vector<Moment> readings_of(const std::string& text);

/// The text's reading, if it has exactly one.
std::optional<Moment> parse_moment(const std::string& text);

/// As in "2026-03-01 23:59", or "2026-03-01" for a whole day. The offset is left out.
std::string moment_text(const Moment& moment);

}  // namespace rasterlab
