#pragma once

#include <Eigen/Core>
#include <stdexcept>

/// From view space to the screen. Degenerate input throws std::invalid_argument.
namespace rasterlab {

/// What a camera looking along -z sees. `z_near` and `z_far` are distances ahead of it.
struct ViewBox {
    float left = -1;
    float right = 1;
    float bottom = -1;
    float top = 1;
    float z_near = -1;
    float z_far = 1;
};

/// Throws unless the box has width, height and depth.
void require_volume(const ViewBox& box);

/// Carries the box onto the cube [-1, 1]^3, the near face to z = -1 as in OpenGL.
Eigen::Matrix4f orthographic(const ViewBox& box);

/// The same for a box centred on the gaze. `half_height` is what Unity calls the camera's size.
Eigen::Matrix4f orthographic(float half_height, float aspect_ratio, float z_near, float z_far);

/// Whether a clip-space position lands in the cube. Either sign of w will do.
bool in_frustum(const Eigen::Vector4f& clip_position);

/// Carries the cube's x and y to pixels, with y up and the origin at the bottom left. Keeps z.
Eigen::Matrix4f viewport(int width, int height);

}  // namespace rasterlab
