#pragma once

#include <Eigen/Core>
#include <optional>

#include "common/viewer/input.hpp"

namespace rasterlab::assignment1 {

/// Everything that keys, the mouse and flags can change. It knows nothing of windows.
struct ViewState {
    float angle_degrees = 0;
    /// The axis to turn about, once one is chosen.
    std::optional<Eigen::Vector3f> axis;

    Eigen::Vector3f eye = {0, 0, 1};
    Eigen::Vector3f target = Eigen::Vector3f::Zero();
    float fov_degrees = 45;
    /// As distances. Until they are chosen, each view puts in its own.
    float z_near = 1;
    float z_far = 10;
    bool has_chosen_planes = false;
    /// The picture's size, which is the aspect ratio too.
    int width = 1;
    int height = 1;
    bool orthographic = false;
    bool camera_mode = false;

    /// Counts up for ever; whoever holds the meshes wraps it round.
    size_t mesh = 0;
    bool ghost = false;
    bool squash = false;
    bool hidden_lines = false;
    bool normals = false;

    /// Without the bonus there is no other axis to choose.
    bool has_bonus = true;

    float aspect_ratio() const { return static_cast<float>(width) / static_cast<float>(height); }
};

/// `initial` is what the reset key goes back to.
void apply_input(ViewState& state, const Input& input, const ViewState& initial);

}  // namespace rasterlab::assignment1
