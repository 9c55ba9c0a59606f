#pragma once

#include <vector>

#include "common/render/canvas.hpp"
#include "common/render/clip.hpp"
#include "common/render/mesh.hpp"

namespace rasterlab {

/// The nearness of the nearest surface at each pixel, laid out like the canvas.
///
/// Depth comes from the distance to the eye and not from the projection's depth row, so that
/// hidden lines are right under either convention, and under a wrong depth row too.
struct DepthBuffer {
    std::vector<float> nearness;
};

/// Fills in the mesh's triangles, each pushed back by about a pixel's worth of its own slope so
/// that it does not hide its own edges.
DepthBuffer surface_depths(const Canvas& canvas, const Mesh& mesh, const Transforms& transforms);

}  // namespace rasterlab
