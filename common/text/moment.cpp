#include "common/text/moment.hpp"

#include "common/text/regex.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

/// Rewrites "Monday, 2 March 2026, 9:15 PM", "Mar 2, 2026 at 9:15pm" and "2026年3月2日 星期一
/// 21:15" with the year first. Months are known in the languages in which Moodle's status is.
std::string with_year_first(std::string text) {
    static const auto weekday = regex_of("^[a-z]+, *|(?:星期|周)(?:一|二|三|四|五|六|日|天)");
    static const auto chinese = regex_of("(\\d{4}) *年 *(\\d+) *月 *(\\d+) *日");
    static const auto month_first = regex_of(R"(^([a-z]+)\.? (\d\d?),? )");
    static const auto day_first =
        regex_of(R"(^(\d\d?)[-. ]+([^-. \d]{3,9})[-. ]+(\d{4})(?:,| at)?)");
    static const std::vector<std::string> months = {"jan",     "feb",     "mar mär", "apr",
                                                    "may mai", "jun",     "jul",     "aug",
                                                    "sep",     "oct okt", "nov",     "dec dez"};
    text = std::regex_replace(std::regex_replace(text, weekday, ""), chinese, "$1-$2-$3 ");
    text = std::regex_replace(text, month_first, "$2 $1 ");
    std::smatch match;
    for (size_t month = 0; month < months.size() && std::regex_search(text, match, day_first);
         ++month) {
        for (const std::string& start : split(months[month], ' ')) {
            if (match.str(2).starts_with(start)) {
                return match.str(3) + "-" + std::to_string(month + 1) + "-" + match.str(1) +
                       match.suffix().str();
            }
        }
    }
    return text;
}

}  // namespace

std::optional<Moment> parse_moment(const std::string& text) {
    using namespace std::chrono;
    static const auto pattern = regex_of(R"((\d{4})[-/.](\d\d?)[-/.](\d\d?))"
                                         R"((?:[-t ]+(\d\d?)[-:](\d\d)(?:[-:](\d\d)(?:\.\d+)?)?)?)"
                                         R"( *([ap]m)? *(z|utc|([-+])(\d\d):?(\d\d)?)?)");
    const std::string lowered = with_year_first(trimmed(folded(text.substr(0, 100))));
    std::smatch match;
    if (!std::regex_match(lowered, match, pattern)) {
        return std::nullopt;
    }
    const auto field = [&](size_t group) {
        return match[group].matched ? std::stoi(match[group]) : 0;
    };
    const year_month_day date{year(field(1)), month(field(2)), day(field(3))};
    const bool has_half_days = match[7].matched;
    if (!date.ok() || field(4) > (has_half_days ? 12 : 24) || field(5) > 59 || field(6) > 59 ||
        field(11) > 59 || hours(field(10)) + minutes(field(11)) > hours(14)) {
        return std::nullopt;
    }
    const int hour = has_half_days ? field(4) % 12 + (match[7] == "pm" ? 12 : 0) : field(4);
    const seconds time = match[4].matched ? hours(hour) + minutes(field(5)) + seconds(field(6))
                                          : hours(24) - seconds(1);
    Moment moment{sys_days(date) + time, std::nullopt, !match[4].matched};
    if (match[8].matched) {
        moment.utc_offset = (hours(field(10)) + minutes(field(11))) * (match[9] == "-" ? -1 : 1);
    }
    return moment;
}

}  // namespace rasterlab
