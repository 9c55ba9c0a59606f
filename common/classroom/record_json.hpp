#pragma once

#include <nlohmann/json.hpp>

#include "common/classroom/record.hpp"

namespace rasterlab {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Standing, key, verdict, automatic, lateness, marks, earned,
                                   earned_before, dated_work, date, times, is_zeroed)

}  // namespace rasterlab
