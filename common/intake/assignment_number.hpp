#pragma once

#include <optional>
#include <string>

namespace rasterlab {

/// The assignment that a name speaks of: "Assignment01", "hw_2", "作业一", "第3次作业".
std::optional<int> named_assignment(const std::string& name);

/// The assignment that a file belongs to, by the innermost part of its path that names one, or
/// else the innermost folder that starts with a number.
std::optional<int> assignment_of_path(const std::string& path);

}  // namespace rasterlab
