#pragma once

#include "common/render/canvas.hpp"
#include "common/render/clip.hpp"
#include "common/render/depth_buffer.hpp"
#include "common/render/mesh.hpp"

namespace rasterlab {

struct DrawOptions {
    Ink ink = 1;
    /// Off by default, so that a wrong depth row does not blank the picture.
    bool clip_near_and_far = false;
    /// Leaves out whatever lies behind these surfaces. It must be made for the same canvas.
    const DepthBuffer* hidden_by = nullptr;
};

/// Draws the mesh's edges: model, view, projection, clipping, divide, viewport, lines.
///
/// Any matrices will do. What is behind the eye, off the screen or not finite is left out, so no
/// edge costs more than one crossing of the canvas. Every lit pixel holds a point of the true line.
void draw_wireframe(Canvas& canvas, const Mesh& mesh, const Transforms& transforms,
                    const DrawOptions& options = {});

}  // namespace rasterlab
