#include "common/grader/scoring/moment.hpp"

#include <fmt/format.h>
#include <unicode/smpdtfmt.h>
#include <unicode/tzfmt.h>

#include <algorithm>
#include <map>
#include <memory>
#include <span>

#include "common/grader/base/encodings.hpp"
#include "common/grader/base/install.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// One way to write a part of a date, as a pattern of ICU's.
struct Spelling {
    const char* language;
    const char* pattern;
};

// clang-format off
constexpr Spelling kWeekdays[] = {{"en", "EEEE "}, {"de", "EEEE "}, {"zh", " EEEE"}, {"zh", "EEEE"}};
// "yy" reads a year of four digits too. No country writes the month first with dots.
constexpr Spelling kDates[] = {
    {"en", "yy-M-d"}, {"en", "M-d-yy"}, {"en", "d-M-yy"},
    {"en", "yy/M/d"}, {"en", "M/d/yy"}, {"en", "d/M/yy"},
    {"en", "yy.M.d"}, {"en", "d.M.yy"},
    {"en", "d MMMM yyyy"}, {"en", "d. MMMM yyyy"}, {"en", "d-MMMM-yy"},
    {"en", "MMMM d yyyy"}, {"en", "MMMM. d yyyy"},
    {"de", "d MMMM yyyy"}, {"de", "d. MMMM yyyy"}, {"de", "d-MMMM-yy"},
    {"zh", "yyyy年M月d日"}, {"zh", "yyyy 年 M 月 d 日"}};
constexpr Spelling kTimes[] = {
    {"en", "H:mm"}, {"en", "H:mm:ss"}, {"en", "H:mm:ss.S"}, {"en", "H-mm-ss"},
    {"en", "h:mm a"}, {"en", "h:mma"}, {"en", "h:mm:ss a"}, {"en", "h:mm:ssa"}, {"en", "h a"}, {"en", "ha"},
    {"zh", "ah:mm"}, {"zh", "a h:mm"}};
// clang-format on
constexpr std::string_view kBeforeTime[] = {" ", " at ", " - ", "t", "-", ""};

void require_icu(UErrorCode status) {
    if (U_FAILURE(status) != 0) {
        throw GraderError(std::string("the date library cannot start: ") + u_errorName(status));
    }
}

icu::SimpleDateFormat& format_for(const Spelling& spelling) {
    // Loading a language's names is slow, so its one format takes each pattern in turn.
    static std::map<std::string, icu::SimpleDateFormat> formats;
    UErrorCode status = U_ZERO_ERROR;
    const auto [entry, is_new] =
        formats.try_emplace(spelling.language, u"", icu::Locale(spelling.language), status);
    icu::SimpleDateFormat& format = entry->second;
    if (is_new) {
        require_icu(status);
        format.setTimeZone(*icu::TimeZone::getGMT());
        format.setLenient(0);
    }
    format.applyPattern(icu::UnicodeString::fromUTF8(spelling.pattern));
    return format;
}

/// What the start of a text was read as, and the text after it.
struct Part {
    /// Since 1970 for a date, and since midnight for a time.
    std::chrono::seconds value;
    std::string rest;
};

std::vector<Part> parts_starting(const std::string& text, std::span<const Spelling> spellings) {
    const icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
    std::vector<Part> parts;
    for (const Spelling& spelling : spellings) {
        icu::ParsePosition end;
        const std::chrono::duration<double, std::milli> value(
            format_for(spelling).parse(letters, end));
        if (end.getIndex() > 0) {
            Part& part = parts.emplace_back(Part{floor<std::chrono::seconds>(value), {}});
            letters.tempSubString(end.getIndex()).toUTF8String(part.rest);
        }
    }
    return parts;
}

std::string without_weekday(const std::string& text) {
    const std::vector<Part> weekdays = parts_starting(text, kWeekdays);
    return weekdays.empty() ? text : weekdays[0].rest;
}

/// Of a text that is nothing else: "Z", "+08:00", "-0500" or "UTC+8".
std::optional<std::chrono::minutes> offset_in(const std::string& text) {
    static const std::unique_ptr<icu::TimeZoneFormat> zones = [] {
        UErrorCode status = U_ZERO_ERROR;
        std::unique_ptr<icu::TimeZoneFormat> made(
            icu::TimeZoneFormat::createInstance("en", status));
        require_icu(status);
        return made;
    }();
    const icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
    icu::ParsePosition end;
    const std::chrono::milliseconds offset(text.starts_with("utc") || text.starts_with("gmt")
                                               ? zones->parseOffsetLocalizedGMT(letters, end)
                                               : zones->parseOffsetISO8601(letters, end));
    if (end.getIndex() != letters.length() || abs(offset) > std::chrono::hours(14)) {
        return std::nullopt;
    }
    return floor<std::chrono::minutes>(offset);
}

std::vector<Part> times_starting(const std::string& text) {
    std::vector<Part> times;
    for (const std::string_view separator : kBeforeTime) {
        if (!text.starts_with(separator)) {
            continue;
        }
        const std::string clock = text.substr(separator.size());
        // ICU would skip a space and a sign, and take an offset for the time.
        if (clock.find_first_of(" +-") == 0) {
            continue;
        }
        // The end of a day may be written as 24:00, which ICU does not read.
        const bool is_midnight = clock.starts_with("24:00");
        for (Part time : parts_starting(is_midnight ? "00" + clock.substr(2) : clock, kTimes)) {
            time.value += std::chrono::days(is_midnight ? 1 : 0);
            times.push_back(time);
        }
    }
    return times;
}

/// Adds the moment if all that is left of its text is an offset, or nothing.
void add_if_complete(Moment moment, const std::string& rest, std::vector<Moment>& readings) {
    if (!rest.empty()) {
        moment.utc_offset = offset_in(trimmed(rest));
    }
    if ((rest.empty() || moment.utc_offset) && !has(readings, moment)) {
        readings.push_back(moment);
    }
}

int year_of(const Moment& moment) {
    return int(std::chrono::year_month_day(floor<std::chrono::days>(moment.clock_reading)).year());
}

/// In lower case, with one space for every run of spaces and commas.
std::string in_plain_words(const std::string& text) {
    std::string plain = folded(text);
    std::ranges::replace(plain, ',', ' ');
    Strings words = split(trimmed(plain), ' ');
    std::erase(words, "");
    return join(words, " ");
}

}  // namespace

std::vector<Moment> readings_of(const std::string& text) {
    using namespace std::chrono;
    constexpr size_t kLongestDate = 100;
    std::vector<Moment> readings;
    if (text.size() > kLongestDate) {
        return readings;
    }
    for (const Part& date : parts_starting(without_weekday(in_plain_words(text)), kDates)) {
        const sys_seconds midnight(date.value);
        const std::string rest = without_weekday(date.rest);
        add_if_complete({midnight + days(1) - seconds(1), {}, true}, rest, readings);
        for (const Part& time : times_starting(rest)) {
            add_if_complete({midnight + time.value, {}, false}, time.rest, readings);
        }
    }
    // No course was due in 2015, so 15.03.26 has one meaning.
    const int first_year = readings.size() > 1 ? 2020 : 1970;
    std::erase_if(readings, [&](const Moment& moment) {
        return year_of(moment) < first_year || year_of(moment) > 9999;
    });
    return readings;
}

std::optional<Moment> parse_moment(const std::string& text) {
    const std::vector<Moment> readings = readings_of(text);
    return readings.size() == 1 ? std::optional(readings[0]) : std::nullopt;
}

std::string moment_text(const Moment& moment) {
    using namespace std::chrono;
    const sys_days day = floor<days>(moment.clock_reading);
    const year_month_day date(day);
    const hh_mm_ss time(moment.clock_reading - day);
    const std::string text = fmt::format("{}-{:02}-{:02}", int(date.year()), unsigned(date.month()),
                                         unsigned(date.day()));
    return moment.is_whole_day
               ? text
               : fmt::format("{} {:02}:{:02}", text, time.hours().count(), time.minutes().count());
}

}  // namespace rasterlab
