#pragma once

namespace rasterlab::assignment1 {

/// What left_out.cpp throws in place of a bonus that the student has deleted.
struct LeftOut {};

/// The `LinkedCall` for whichever answer this program was linked with.
bool call_linked(const char* name, const float* in, float* out);

}  // namespace rasterlab::assignment1
