#pragma once

#include "assignment3/judge/mistake.hpp"
#include "assignment3/judge/shader.hpp"

namespace rasterlab::assignment3 {

/// Its red changes only with u and its green only with v, so each axis shows by itself. Its blue is
/// their product.
Map striped_map();

Verdict judge_bilinear(const Shader& sampler, bool is_texture_ours);

}  // namespace rasterlab::assignment3
