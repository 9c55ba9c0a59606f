#pragma once

#include "assignment3/judge/mistake.hpp"
#include "assignment3/judge/surface.hpp"

namespace rasterlab::assignment3 {

/// It is steep, so that perspective shows, and its corners differ in everything.
Face probe_face();

/// One pixel of that triangle.
struct Interpolated {
    /// Its barycentric weights on the screen.
    Vec weights;
    Fragment payload;
};

/// `slack` is how far the weights may be off, for want of knowing where a pixel is sampled. With
/// some, the weights may also lie between the screen's and the perspective-correct ones.
Verdict judge_attributes(const std::vector<Interpolated>& pixels, float slack);

/// It is no mistake if the shaders normalise the normal, which is not known here.
constexpr const char* kShortNormal = "interpolation.normal_not_unit";

}  // namespace rasterlab::assignment3
