#include "common/grader/classroom/marking/respelling.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/grader/base/encodings.hpp"
#include "common/grader/classroom/roster/table.hpp"
#include "common/grader/scoring/moment.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {

std::string one_spelling(const std::string& cell) {
    using namespace std::chrono;
    if (const std::optional<double> number = parse_cell_number(cell)) {
        return short_number(*number);
    }
    // A spreadsheet adds and drops years, and puts the month where its country has it.
    for (const std::string& date :
         {cell, cell + " 2024", cell + "/2024", cell + "-2024", cell + "2024", "2024年" + cell}) {
        if (const std::vector<Moment> readings = readings_of(date); !readings.empty()) {
            const sys_days midnight = floor<days>(readings[0].clock_reading);
            const auto month = unsigned(year_month_day(midnight).month());
            const auto day = unsigned(year_month_day(midnight).day());
            const minutes time = floor<minutes>(readings[0].clock_reading - midnight);
            return fmt::format("{} {} {}", std::min(month, day), std::max(month, day),
                               readings[0].is_whole_day ? 0 : time.count());
        }
    }
    return folded(cell);
}

}  // namespace rasterlab
