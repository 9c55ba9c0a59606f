#pragma once

#include <nlohmann/json.hpp>

#include "common/grader/classroom/state/record.hpp"

namespace rasterlab {

// Record 1 stores `lost_to` as "causes".
inline void to_json(nlohmann::json& json, const Check& check) {
    json = {{"item", check.item}, {"causes", check.lost_to}, {"keeps_share", check.keeps_share}};
}
inline void from_json(const nlohmann::json& json, Check& check) {
    json.at("item").get_to(check.item);
    json.at("causes").get_to(check.lost_to);
    json.at("keeps_share").get_to(check.keeps_share);
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GradedAttempt, checks, notes, by_hand, is_late, late_percent,
                                   is_in_doubt, terms)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Standing, key, verdict, automatic, lateness, marks, attempts,
                                   dated_work, date, times, replaced, is_zeroed)

}  // namespace rasterlab
