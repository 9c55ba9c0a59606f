#pragma once

#include <Eigen/Core>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/judging/calls.hpp"
#include "common/judging/measured.hpp"

namespace rasterlab::matrices {

enum class Function { model, rotation, projection };

constexpr std::array<Function, 3> kFunctions = {Function::model, Function::rotation,
                                                Function::projection};

/// "model", "rotation" or "projection": how its findings' ids begin.
std::string short_name(Function function);
/// "get_model_matrix" and so on.
std::string function_name(Function function);

/// The course's camera, which every assignment's scene has, stands on the z axis.
constexpr float kEyeDistance = 5;

/// Field of view, aspect ratio, zNear and zFar.
constexpr std::array<float, 4> kSceneProjection = {45, 1, 0.1F, 50};
/// The same view with planes close around the triangle. With the scene's own, the near plane is too
/// small to see from the side and everything lands against the cube's far face.
constexpr std::array<float, 4> kSquashProjection = {45, 1, 3, 9};

/// The angles at which pictures are graded, in degrees.
constexpr std::array<float, 4> kPictureAngles = {0, 20, 90, -135};

/// Carries a scene's points from where they stand to where that camera sees them.
Eigen::Matrix4f scene_view();

/// Model and rotation: the axis's x, y and z, then the angle. The model's axis is always +z.
/// Projection: field of view, aspect ratio, zNear, zFar.
using Arguments = std::array<float, 4>;

inline Arguments about_z(float angle_degrees) {
    return {0, 0, 1, angle_degrees};
}

inline Eigen::Vector3f axis_of(const Arguments& arguments) {
    return {arguments[0], arguments[1], arguments[2]};
}

/// "get_model_matrix(90)"
std::string describe_call(Function function, const Arguments& arguments);

/// The calls that have golden matrices. The scene's come first, so that a function which dies on a
/// later call keeps its pictures.
std::vector<Arguments> fixed_calls(Function function);

/// The fixed calls and some random ones. A seed gives the same calls on every platform.
std::vector<Arguments> graded_calls(Function function, std::uint32_t seed);

/// The seed of the default rubric, which the self-check uses too.
constexpr std::uint32_t kDefaultSeed = 101;

struct Sample {
    Arguments arguments;
    Eigen::Matrix4f matrix;
};

enum class Outcome { returned, missing, crashed, timed_out };

/// What came of a list of calls to one function.
struct Answer {
    /// One for each call that returned, in order.
    std::vector<Sample> samples;
    Outcome outcome = Outcome::returned;
    /// The call that did not return, and how it ended.
    Arguments fatal_call = {};
    Text detail = {};
    /// What it printed, if that did not go to the terminal.
    std::string printed = {};
    /// The "file:line" at which it crashed, if that was traced.
    std::string place = {};
    /// As in `RunEnd`.
    Text hint = {};
};

/// A `Caller` that speaks in arguments and matrices.
using MatrixCaller = std::function<Answer(Function, const std::vector<Arguments>&)>;

MatrixCaller matrix_caller(const Caller& call);

std::vector<Arguments> with_negative_planes(std::vector<Arguments> calls);

/// Each sends its four numbers, and gets back a matrix's sixteen.
std::vector<Call> runner_calls(const std::vector<Arguments>& calls);

/// With no run, the function is missing.
Answer answer_of(const std::vector<Arguments>& calls, const std::optional<RunEnd>& run);

/// The calls that returned, as the search for causes reads them.
repair::Measured measured_of(Function function, const Answer& answer);

}  // namespace rasterlab::matrices
