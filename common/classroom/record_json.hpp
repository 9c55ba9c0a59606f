#pragma once

#include <nlohmann/json.hpp>

#include "common/classroom/record.hpp"

namespace rasterlab {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Worth, automatic, by_hand, late_percent, rubric)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Standing, key, verdict, automatic, lateness, marks, worths,
                                   dated_work, date, times, is_zeroed)

}  // namespace rasterlab
