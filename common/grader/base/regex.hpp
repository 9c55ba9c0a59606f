#pragma once

#include <regex>
#include <string>

namespace rasterlab {

/// Constructs a std::regex. Its constructor takes longer to compile than most of our files do, so
/// it is compiled once, behind this call.
std::regex regex_of(const std::string& expression,
                    std::regex::flag_type flags = std::regex::ECMAScript);

}  // namespace rasterlab
