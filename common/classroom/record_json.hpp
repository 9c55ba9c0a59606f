#pragma once

#include <nlohmann/json.hpp>

#include "common/classroom/record.hpp"

namespace rasterlab {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Check, item, causes, keeps_share)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GradedAttempt, checks, notes, by_hand, is_late, late_percent,
                                   is_in_doubt, terms)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Standing, key, verdict, automatic, lateness, marks, attempts,
                                   dated_work, date, times, replaced, is_zeroed)

}  // namespace rasterlab
