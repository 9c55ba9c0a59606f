#pragma once

#include <optional>

#include "common/judging/evidence.hpp"

namespace rasterlab {

/// How much a student is told of a mistake. Each step adds to the one before.
enum class Hints { finding, cause, line, fix };

/// In that order.
inline const Strings kHintNames = {"finding", "cause", "line", "fix"};

/// Nothing for any other name.
std::optional<Hints> hints_named(std::string_view name);

/// What was asked for, up to the rubric's cap. With neither, `line`.
Hints hints_in_force(std::optional<Hints> asked, std::optional<Hints> cap);

/// Leaves out of the evidence all that is beyond that step, so that no report can show it.
Evidence as_told(Evidence evidence, Hints hints);

}  // namespace rasterlab
