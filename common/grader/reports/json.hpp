#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

#include "common/judging/result.hpp"

namespace rasterlab {

using Json = nlohmann::ordered_json;

/// 35 and not 35.0.
inline Json json_number(double value) {
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

/// Always valid UTF-8. A negative `indent` gives one line.
inline std::string json_text(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

/// As docs/results.md describes them.
Json findings_json(const Result& result, Language language);
Json causes_json(const Evidence& evidence, Language language);

}  // namespace rasterlab
