#pragma once

#include <string>

namespace rasterlab::assignment2 {

/// The `LinkedCall` for whichever answer this program was linked with.
bool call_linked(const std::string& function, const float* in, float* out);

}  // namespace rasterlab::assignment2
