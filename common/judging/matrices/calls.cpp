#include "common/judging/matrices/calls.hpp"

#include <fmt/format.h>

#include <random>

#include "common/judging/describe.hpp"
#include "common/math/transform.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::matrices {
namespace {

constexpr int kRandomCalls = 8;

/// The standard distributions differ between libraries; the engine's own numbers do not.
float whole_number(std::mt19937& random, int low, int high) {
    return static_cast<float>(low + static_cast<int>(random() % (high - low + 1)));
}

Arguments random_call(Function function, std::mt19937& random, bool unit_axis) {
    if (function == Function::projection) {
        const float fov = whole_number(random, 20, 110);
        const float aspect = whole_number(random, 5, 25) / 10;
        const float z_near = whole_number(random, 2, 40) / 10;
        return {fov, aspect, z_near, z_near * whole_number(random, 2, 9)};
    }
    const float angle = whole_number(random, -350, 350) + 0.5F;
    if (function == Function::model) {
        return about_z(angle);
    }
    Eigen::Vector3f axis;
    for (float& coordinate : axis) {
        coordinate = whole_number(random, -4, 3) + 0.5F;
    }
    if (unit_axis) {
        axis.normalize();
    }
    return {axis.x(), axis.y(), axis.z(), angle};
}

}  // namespace

std::string short_name(Function function) {
    return std::array{"model", "rotation", "projection"}.at(static_cast<size_t>(function));
}

std::string function_name(Function function) {
    return std::array{"get_model_matrix", "get_rotation", "get_projection_matrix"}.at(
        static_cast<size_t>(function));
}

Eigen::Matrix4f scene_view() {
    return translation({0, 0, -kEyeDistance});
}

std::string describe_call(Function function, const Arguments& arguments) {
    Strings shown = {short_number(arguments[3])};
    if (function == Function::rotation) {
        shown.insert(shown.begin(), describe_vector(axis_of(arguments)));
    } else if (function == Function::projection) {
        shown.insert(shown.begin(), {short_number(arguments[0]), short_number(arguments[1]),
                                     short_number(arguments[2])});
    }
    return fmt::format("{}({})", function_name(function), join(shown, ", "));
}

std::vector<Arguments> fixed_calls(Function function) {
    if (function == Function::projection) {
        // An aspect of 1 and a far plane 500 times the near one, as in the scene, hide most bugs.
        return {kSceneProjection, kSquashProjection, {90, 2, 1, 10},   {60, 16.0F / 9, 0.1F, 50},
                {90, 0.5F, 1, 4}, {30, 2, 2, 100},   {120, 1, 0.5F, 3}};
    }
    std::vector<Arguments> calls;
    if (function == Function::model) {
        for (const float angle : kPictureAngles) {
            calls.push_back(about_z(angle));
        }
        for (const float angle : {45.0F, 180.0F, 270.0F, 360.0F}) {
            calls.push_back(about_z(angle));
        }
        return calls;
    }
    const std::vector<Eigen::Vector3f> axes = {{0, 0, 1},
                                               {1, 0, 0},
                                               {0, 1, 0},
                                               {0, 0, -1},
                                               {1 / 3.0F, 2 / 3.0F, 2 / 3.0F},
                                               {-2 / 7.0F, 3 / 7.0F, 6 / 7.0F},
                                               {0, 0, 2},
                                               {1, 1, 1},
                                               {0.1F, 0.2F, -0.05F}};
    for (const Eigen::Vector3f& axis : axes) {
        for (const float angle : {30.0F, -75.0F, 180.0F}) {
            calls.push_back({axis.x(), axis.y(), axis.z(), angle});
        }
    }
    return calls;
}

std::vector<Arguments> graded_calls(Function function, std::uint32_t seed) {
    std::vector<Arguments> calls = fixed_calls(function);
    std::mt19937 random(seed);
    for (int i = 0; i < kRandomCalls; ++i) {
        calls.push_back(random_call(function, random, i % 2 == 0));
    }
    return calls;
}

std::vector<Arguments> with_negative_planes(std::vector<Arguments> calls) {
    for (Arguments& call : calls) {
        call = {call[0], call[1], -call[2], -call[3]};
    }
    return calls;
}

std::vector<Call> runner_calls(const std::vector<Arguments>& calls) {
    std::vector<Call> packed;
    packed.reserve(calls.size());
    for (const Arguments& call : calls) {
        packed.push_back({{call.begin(), call.end()}, 16});
    }
    return packed;
}

Answer answer_of(const std::vector<Arguments>& calls, const std::optional<RunEnd>& run) {
    if (!run) {
        return {{}, Outcome::missing};
    }
    Answer answer{.samples = {}, .printed = run->printed, .place = run->place, .hint = run->hint};
    for (size_t i = 0; i < run->results.size(); ++i) {
        answer.samples.push_back({calls[i], Eigen::Matrix4f(run->results[i].data()).transpose()});
    }
    if (!run->failure.empty()) {
        answer.outcome = run->timed_out ? Outcome::timed_out : Outcome::crashed;
        answer.fatal_call = calls[run->results.size()];
        answer.detail = run->failure;
    }
    return answer;
}

MatrixCaller matrix_caller(const Caller& call) {
    return [call](Function function, const std::vector<Arguments>& calls) {
        return answer_of(calls, call(function_name(function), runner_calls(calls)));
    };
}

repair::Measured measured_of(Function function, const Answer& answer) {
    repair::Measured measured{function_name(function), {}, {}};
    for (const auto& [arguments, matrix] : answer.samples) {
        const Eigen::Matrix4f by_rows = matrix.transpose();
        measured.arguments.emplace_back(arguments.begin(), arguments.end());
        measured.results.emplace_back(by_rows.data(), by_rows.data() + by_rows.size());
    }
    return measured;
}

}  // namespace rasterlab::matrices
