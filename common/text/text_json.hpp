#pragma once

#include <nlohmann/json.hpp>

#include "common/text/text.hpp"

namespace rasterlab {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Text, en, zh)

}  // namespace rasterlab
