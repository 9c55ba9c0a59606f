#pragma once

#include "common/grader/source/source.hpp"

namespace rasterlab {

/// The functions and the helpers that they call, without comments and spacing, and with a number
/// for each name that their author chose.
std::string shape_of(const std::vector<const Source*>& sources,
                     const std::vector<std::string>& functions);

}  // namespace rasterlab
