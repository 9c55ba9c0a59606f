#pragma once

#include <optional>
#include <ostream>
#include "assignment1/judge/scene.hpp"
#include "assignment1/viewer/stage/controls.hpp"
#include "common/judging/figure.hpp"
#include "common/judging/matrices/clip_space.hpp"

namespace rasterlab::assignment1 {

/// What is on show, apart from what the keys change.
struct Stage {
    std::vector<Mesh> meshes;
    /// Applied to the mesh before the student's turn: scale and Euler angles.
    Eigen::Vector3f scale = Eigen::Vector3f::Ones();
    Eigen::Vector3f euler_degrees = Eigen::Vector3f::Zero();
    /// Applied after it.
    Eigen::Vector3f offset = Eigen::Vector3f::Zero();
    ClipSpace space = {};

    const Mesh& mesh(const ViewState& state) const { return meshes[state.mesh % meshes.size()]; }
    Eigen::Matrix4f model_with(const Eigen::Matrix4f& turn) const;
};

/// The matrices of one frame, and where they came from.
struct Shot {
    /// Its projection ends in the rasterizer's cube, whatever the course's clip space.
    Transforms transforms;
    /// The call that gave the model's turn.
    std::string turning_call;
    /// The student's projection, unless the view is orthographic and does not use it.
    std::optional<Sample> projection;
    /// Why the picture is empty or does not turn, as far as the matrices tell.
    std::vector<Text> problems;

    Eigen::Matrix4f model_to_view() const;

    /// As its function returned it.
    const Eigen::Matrix4f& given_projection() const {
        return projection ? projection->matrix : transforms.projection;
    }
};

/// What the projection is called with.
Arguments projection_call(const ViewState& state);

/// Calls the student's functions. One that gives no matrix counts as all zeros.
Shot take_shot(const Stage& stage, const ViewState& state, const MatrixCaller& call);

/// The true picture, as a mesh that is already in the cube's x and y. It is found by sighting each
/// vertex from the eye, so that no projection matrix is written down for students to find.
Mesh ghost_of(const Stage& stage, const ViewState& state);

/// In inks 1 to 4: the mesh, its ghost, the axis and the normals. It may add to `shot.problems`.
Canvas draw_shot(const Stage& stage, const ViewState& state, Shot& shot);

/// Prints each matrix, then each vertex in every space from the model's to the screen.
void print_trace(std::ostream& out, const Stage& stage, const ViewState& state, const Shot& shot,
                 Language language);

}  // namespace rasterlab::assignment1
