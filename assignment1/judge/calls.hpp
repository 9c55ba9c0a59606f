#pragma once

#include <Eigen/Core>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/calls/calls.hpp"
#include "common/repair/measured.hpp"

namespace rasterlab::assignment1 {

enum class Function { model, rotation, projection };

constexpr std::array<Function, 3> kFunctions = {Function::model, Function::rotation,
                                                Function::projection};

/// "model", "rotation" or "projection": how its findings' ids begin.
std::string short_name(Function function);
/// "get_model_matrix" and so on.
std::string function_name(Function function);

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
};

/// Calls the student's code, either linked into this program or confined in another.
using Caller = std::function<Answer(Function, const std::vector<Arguments>&)>;

std::vector<Arguments> with_negative_planes(std::vector<Arguments> calls);

/// Each sends its four numbers, and gets back a matrix's sixteen.
std::vector<Call> runner_calls(const std::vector<Arguments>& calls);

/// With no run, the function is missing.
Answer answer_of(const std::vector<Arguments>& calls, const std::optional<RunEnd>& run);

/// The calls that returned, as the search for causes reads them.
repair::Measured measured_of(Function function, const Answer& answer);

}  // namespace rasterlab::assignment1
