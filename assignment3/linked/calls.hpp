#pragma once

namespace rasterlab::assignment3 {

/// The `LinkedCall` for whichever answer this program was linked with.
bool call_linked(const char* name, const float* in, float* out);

}  // namespace rasterlab::assignment3
