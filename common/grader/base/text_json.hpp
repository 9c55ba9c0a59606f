#pragma once

#include <nlohmann/json.hpp>

#include "common/judging/finding.hpp"

namespace rasterlab {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Text, en, zh)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Note, id, text, doubt, function, is_for_staff)

}  // namespace rasterlab
