#include "assignment1/viewer/stage/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "common/math/camera.hpp"
#include "common/math/transform.hpp"
#include "common/support/strings.hpp"
#include "common/viewer/meshes/obj.hpp"

namespace rasterlab::assignment1 {
namespace {

/// Fits inside the scene's view with room to spare, however it is turned.
constexpr float kMeshRadius = 1.6F;

using Values = FlagValues;

[[noreturn]] void reject(const Values& values, const std::string& flag, const std::string& wanted) {
    throw UsageError(fmt::format("{} needs {}, not \"{}\"", flag, wanted, values.at(flag)));
}

std::vector<float> numbers(const Values& values, const std::string& flag, char separator,
                           std::initializer_list<size_t> counts, const std::string& wanted) {
    std::vector<float> parsed;
    for (const std::string& piece : split(lower_case(values.at(flag)), separator)) {
        const std::optional<double> number = parse_number(piece);
        if (!number || std::abs(*number) > 1e30) {
            reject(values, flag, wanted);
        }
        parsed.push_back(static_cast<float>(*number));
    }
    if (std::ranges::find(counts, parsed.size()) == counts.end()) {
        reject(values, flag, wanted);
    }
    return parsed;
}

Eigen::Vector3f vector_or(const Values& values, const std::string& flag,
                          const Eigen::Vector3f& otherwise) {
    return values.contains(flag)
               ? Eigen::Vector3f(
                     numbers(values, flag, ',', {3}, "three numbers, such as 1,0,2").data())
               : otherwise;
}

void read_view(const Values& values, ViewState& state) {
    if (values.contains("-r")) {
        state.angle_degrees = numbers(values, "-r", ',', {1}, "an angle in degrees, such as 20")[0];
    }
    if (values.contains("--axis")) {
        const Eigen::Vector3f axis = vector_or(values, "--axis", Eigen::Vector3f::Zero());
        if (axis.isZero(0)) {
            reject(values, "--axis", "a direction, whose length cannot be zero");
        }
        state.axis = axis;
    }
    if (values.contains("--fov")) {
        const std::string wanted = "an angle between 0 and 180 degrees";
        state.fov_degrees = numbers(values, "--fov", ',', {1}, wanted)[0];
        if (state.fov_degrees <= 0 || state.fov_degrees >= 180) {
            reject(values, "--fov", wanted);
        }
    }
    state.eye = vector_or(values, "--eye", {0, 0, kEyeDistance});
    state.target = vector_or(values, "--target", Eigen::Vector3f::Zero());
    try {
        look_at(state.eye, state.target);
    } catch (const std::invalid_argument& error) {
        throw UsageError(std::string("--eye and --target will not do: ") + error.what());
    }
}

void read_stage(const Values& values, Stage& stage) {
    stage.euler_degrees = vector_or(values, "--euler", Eigen::Vector3f::Zero());
    stage.offset = vector_or(values, "--translate", Eigen::Vector3f::Zero());
    if (values.contains("--scale")) {
        const auto factors = numbers(values, "--scale", ',', {1, 3}, "one number or three");
        stage.scale = {factors.front(), factors[factors.size() / 2], factors.back()};
    }
}

void read_planes(const Values& values, ViewState& state) {
    const Arguments usual = projection_call(state);
    const auto distance = [&](const std::string& flag, float otherwise) {
        return values.contains(flag) ? numbers(values, flag, ',', {1}, "a distance, such as 3")[0]
                                     : otherwise;
    };
    state.has_chosen_planes = values.contains("--near") || values.contains("--far");
    state.z_near = distance("--near", usual[2]);
    state.z_far = distance("--far", usual[3]);
    if (!(0 < state.z_near && state.z_near < state.z_far)) {
        throw UsageError("--near and --far are distances: both positive, and --near the smaller");
    }
}

void read_size(const Values& values, ViewState& state) {
    state.width = state.height = kSceneSize;
    if (values.contains("--size")) {
        const std::string wanted = "a width and a height from 1 to 8192, such as 800x600";
        const std::vector<float> sides = numbers(values, "--size", 'x', {2}, wanted);
        for (const float side : sides) {
            if (side < 1 || side > kMaxCanvasSide || side != std::floor(side)) {
                reject(values, "--size", wanted);
            }
        }
        state.width = static_cast<int>(sides[0]);
        state.height = static_cast<int>(sides[1]);
    }
}

/// Fills the stage with meshes, and returns the index of the one that was asked for.
size_t read_meshes(const Values& values, Stage& stage) {
    stage.meshes.push_back(scene_triangle());
    stage.meshes.push_back(fitted(make_cube(), kMeshRadius));
    stage.meshes.push_back(fitted(make_sphere(24, 12), kMeshRadius));
    const Strings built_in = {"triangle", "cube", "sphere"};
    const std::string name = values.contains("--mesh") ? values.at("--mesh") : "triangle";
    if (has(built_in, name)) {
        return std::ranges::find(built_in, name) - built_in.begin();
    }
    Mesh mesh = load_obj(name);
    if (values.contains("--left-handed")) {
        for (Eigen::Vector3f& position : mesh.positions) {
            position = transform_point(flip_handedness(), position);
        }
        // Mirroring turns every face inside out, and this turns it back.
        for (Eigen::Vector3i& triangle : mesh.triangles) {
            std::swap(triangle[1], triangle[2]);
        }
    }
    stage.meshes.push_back(fitted(std::move(mesh), kMeshRadius));
    return stage.meshes.size() - 1;
}

}  // namespace

ViewerOptions options_of(const Values& values) {
    ViewerOptions options;
    if (values.contains("FILE") && !values.contains("-r")) {
        throw UsageError("FILE requires -r. See --help");
    }
    options.trace = values.contains("--trace");
    options.state.orthographic = values.contains("--ortho");
    options.state.ghost = values.contains("--ghost");
    options.state.squash = values.contains("--squash");
    options.state.hidden_lines = values.contains("--hidden-lines");
    options.state.normals = values.contains("--normals");
    read_view(values, options.state);
    read_size(values, options.state);
    read_planes(values, options.state);
    read_stage(values, options.stage);
    options.state.mesh = read_meshes(values, options.stage);
    if (values.contains("-r") && (!options.trace || values.contains("FILE"))) {
        options.picture_file = values.contains("FILE") ? values.at("FILE") : "output.png";
    }
    return options;
}

}  // namespace rasterlab::assignment1
