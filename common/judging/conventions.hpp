#pragma once

#include <map>
#include <set>
#include <string>

namespace rasterlab {

/// Which of several right ways a course accepts, by the rubric key that an assignment offers for
/// it. A key that is missing has the assignment's default.
using Conventions = std::map<std::string, std::set<std::string>>;

}  // namespace rasterlab
