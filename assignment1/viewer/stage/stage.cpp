#include "assignment1/viewer/stage/stage.hpp"

#include <cmath>

#include "assignment1/judge/messages.hpp"
#include "assignment1/viewer/stage/withheld.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/judging/matrices/messages.hpp"
#include "common/math/camera.hpp"
#include "common/math/interpolate.hpp"
#include "common/math/transform.hpp"

namespace rasterlab::assignment1 {
namespace {

/// Half the height of the view, one unit ahead of the eye.
float view_slope(const ViewState& state) {
    return static_cast<float>(std::tan(to_radians(state.fov_degrees) / 2));
}

/// Sized so that things at the target look as large as they do in perspective.
Eigen::Matrix4f orthographic_view(const ViewState& state) {
    return parallel_view(view_slope(state) * (state.target - state.eye).norm(),
                         state.aspect_ratio());
}

Eigen::Matrix4f ask(const MatrixCaller& call, Function function, const Arguments& arguments,
                    std::vector<Text>& problems) {
    const std::string name = function_name(function);
    const Answer answer = call(function, {arguments});
    if (answer.samples.empty()) {
        const Text why =
            answer.detail.empty() ? matrices::tell("missing.measured", {name}) : answer.detail;
        problems.push_back(tell("blank.failed", {name, why}));
        return Eigen::Matrix4f::Zero();
    }
    const Eigen::Matrix4f& matrix = answer.samples[0].matrix;
    if (!matrix.allFinite()) {
        problems.push_back(tell("blank.not_finite", {name}));
    } else if (matrix.isIdentity(0) && function == Function::projection) {
        problems.push_back(tell("blank.identity", {name}) + tell("blank.projection"));
    } else if (matrix.isIdentity(0) && std::fmod(arguments[3], 360) != 0) {
        problems.push_back(tell("blank.identity", {name}));
    }
    return matrix;
}

}  // namespace

Eigen::Matrix4f Stage::model_with(const Eigen::Matrix4f& turn) const {
    return compose(offset, turn * euler_rotation(euler_degrees), scale);
}

Eigen::Matrix4f Shot::model_to_view() const {
    return transforms.view * transforms.model;
}

Arguments projection_call(const ViewState& state) {
    if (state.has_chosen_planes) {
        return {state.fov_degrees, state.aspect_ratio(), state.z_near, state.z_far};
    }
    const Arguments& planes = state.squash ? kSquashProjection : kSceneProjection;
    // The squash view's planes close in on the scene, so they follow it as the eye moves away.
    const float stretch = state.squash ? (state.target - state.eye).norm() / kEyeDistance : 1;
    return {state.fov_degrees, state.aspect_ratio(), planes[2] * stretch, planes[3] * stretch};
}

Shot take_shot(const Stage& stage, const ViewState& state, const MatrixCaller& call) {
    Shot shot;
    const Eigen::Vector3f axis = state.axis.value_or(Eigen::Vector3f(0, 0, 1));
    const Function turning = state.axis ? Function::rotation : Function::model;
    const Arguments turn = {axis.x(), axis.y(), axis.z(), state.angle_degrees};
    shot.turning_call = describe_call(turning, turn);
    shot.transforms.model = stage.model_with(ask(call, turning, turn, shot.problems));
    shot.transforms.view = look_at(state.eye, state.target);
    if (state.orthographic && !state.squash) {
        shot.transforms.projection = orthographic_view(state);
    } else {
        const Arguments arguments = projection_call(state);
        shot.projection = {arguments, ask(call, Function::projection, arguments, shot.problems)};
        shot.transforms.projection = onto_cube(*shot.projection, stage.space);
    }
    return shot;
}

Mesh ghost_of(const Stage& stage, const ViewState& state) {
    const Eigen::Matrix4f turn =
        rotation_about(state.axis.value_or(Eigen::Vector3f(0, 0, 1)), state.angle_degrees);
    const Eigen::Matrix4f model_view = look_at(state.eye, state.target) * stage.model_with(turn);
    const Eigen::Matrix4f parallel = orthographic_view(state);
    const float slope = view_slope(state);
    const auto sight = [&](const Eigen::Vector3f& point) -> Eigen::Vector3f {
        const float half_height = -point.z() * slope;
        return state.orthographic
                   ? transform_point(parallel, point)
                   : Eigen::Vector3f(point.x() / (half_height * state.aspect_ratio()),
                                     point.y() / half_height, 0);
    };
    // Planes that were moved on purpose cut it, as they cut the student's picture.
    const float nearest = state.has_chosen_planes ? -std::abs(state.z_near) : -1e-3F;
    const float farthest = state.has_chosen_planes ? -std::abs(state.z_far) : -1e30F;
    const Mesh& mesh = stage.mesh(state);
    std::vector<Eigen::Vector3f> ends;
    for (const Edge& edge : mesh.edges) {
        Eigen::Vector3f front = transform_point(model_view, mesh.positions[edge[0]]);
        Eigen::Vector3f back = transform_point(model_view, mesh.positions[edge[1]]);
        if (front.z() > back.z()) {
            front.swap(back);
        }
        const auto at_depth = [&](float z) -> Eigen::Vector3f {
            return interpolate_linear(front, back, (z - front.z()) / (back.z() - front.z()));
        };
        if (!state.orthographic) {
            if (front.z() >= nearest || back.z() <= farthest) {
                continue;
            }
            back = back.z() > nearest ? at_depth(nearest) : back;
            front = front.z() < farthest ? at_depth(farthest) : front;
        }
        ends.insert(ends.end(), {sight(front), sight(back)});
    }
    return make_lines(std::move(ends));
}

}  // namespace rasterlab::assignment1
