#include "common/text/moment.hpp"

#include <regex>

#include "common/text/strings.hpp"

namespace rasterlab {

std::optional<Moment> parse_moment(const std::string& text) {
    using namespace std::chrono;
    static const std::regex pattern(R"((\d{4})[-/.](\d\d?)[-/.](\d\d?))"
                                    R"((?:[-t ]+(\d\d?)[-:](\d\d)(?:[-:](\d\d)(?:\.\d+)?)?)?)"
                                    R"( *(z|utc|([-+])(\d\d):?(\d\d)?)?)");
    const std::string lowered = lower_case(trimmed(text.substr(0, 100)));
    std::smatch match;
    if (!std::regex_match(lowered, match, pattern)) {
        return std::nullopt;
    }
    const auto field = [&](size_t group) {
        return match[group].matched ? std::stoi(match[group]) : 0;
    };
    const year_month_day date{year(field(1)), month(field(2)), day(field(3))};
    if (!date.ok() || field(4) > 24 || field(5) > 59 || field(6) > 59) {
        return std::nullopt;
    }
    const seconds time = match[4].matched ? hours(field(4)) + minutes(field(5)) + seconds(field(6))
                                          : hours(24) - seconds(1);
    Moment moment{sys_days(date) + time, std::nullopt};
    if (match[7].matched) {
        moment.utc_offset = (hours(field(9)) + minutes(field(10))) * (match[8] == "-" ? -1 : 1);
    }
    return moment;
}

}  // namespace rasterlab
