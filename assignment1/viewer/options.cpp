#include "assignment1/viewer/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>

#include "assignment1/scene.hpp"
#include "common/math/camera.hpp"
#include "common/math/transform.hpp"
#include "common/obj/obj.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

/// Fits inside the scene's view with room to spare, however it is turned.
constexpr float kMeshRadius = 1.6F;

/// The flags that take a value, by name, as they were typed.
using Values = std::map<std::string, std::string>;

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
    if (std::find(counts.begin(), counts.end(), parsed.size()) == counts.end()) {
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
    stage.width = stage.height = kSceneSize;
    if (values.contains("--size")) {
        const std::string wanted = "a width and a height from 1 to 8192, such as 800x600";
        const std::vector<float> sides = numbers(values, "--size", 'x', {2}, wanted);
        for (const float side : sides) {
            if (side < 1 || side > kMaxCanvasSide || side != std::floor(side)) {
                reject(values, "--size", wanted);
            }
        }
        stage.width = static_cast<int>(sides[0]);
        stage.height = static_cast<int>(sides[1]);
    }
}

/// Fills the stage with meshes, and returns the index of the one that was asked for.
size_t read_meshes(const Values& values, bool left_handed, Stage& stage) {
    stage.meshes = {scene_triangle(), fitted(make_cube(), kMeshRadius),
                    fitted(make_sphere(24, 12), kMeshRadius)};
    const std::map<std::string, size_t> built_in = {{"triangle", 0}, {"cube", 1}, {"sphere", 2}};
    const std::string name = values.contains("--mesh") ? values.at("--mesh") : "triangle";
    if (built_in.contains(name)) {
        return built_in.at(name);
    }
    Mesh mesh = load_obj(name);
    if (left_handed) {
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

std::string footer(const std::string& command) {
    return fmt::format(
        "Keys:\n  {1}\n\nExamples:\n  {0}\n  {0} -r 20 turned.png\n"
        "  {0} -r 40 cube.png --mesh cube --axis 1,1,0 --hidden-lines\n  {0} --trace",
        command, join(describe_controls(), "\n  "));
}

}  // namespace

std::optional<ViewerOptions> parse_viewer_options(int argc, const char* const* argv,
                                                  bool takes_submission) {
    ViewerOptions options;
    Values values;
    std::string file = "output.png";
    bool left_handed = false;
    CLI::App app("Shows what the three matrices do, in a window or in a picture.",
                 takes_submission ? "rasterlab preview" : "Rasterizer");
    app.set_version_flag("--version", "rasterlab " RASTERLAB_VERSION);
    app.footer(footer(app.get_name() + (takes_submission ? " hw1" : "")));
    const auto add_value = [&](const std::string& flag, const std::string& form,
                               const std::string& help) {
        return app
            .add_option_function<std::string>(
                flag, [&values, flag](const std::string& value) { values[flag] = value; }, help)
            ->type_name(form);
    };
    if (takes_submission) {
        app.add_option("PATH", options.submission, "A source file, a folder or an archive")
            ->required()
            ->check(CLI::ExistingPath);
        // `rasterlab` has read it already, to choose this program.
        add_value("--assignment", "N", "Which assignment; 1 by default");
    }
    CLI::Option* angle =
        add_value("-r", "DEGREES", "Write a picture at this angle, with no window");
    app.add_option("FILE", file, "Where -r writes; output.png by default")->needs(angle);
    app.add_flag("--trace", options.trace, "Print every matrix, and every vertex in every space");
    add_value("--axis", "X,Y,Z", "Turn about this axis, with get_rotation");
    add_value("--mesh", "NAME", "triangle, cube, sphere or an OBJ file");
    app.add_flag("--left-handed", left_handed, "The OBJ file is in left-handed coordinates");
    add_value("--scale", "S|X,Y,Z", "Scale the mesh");
    add_value("--euler", "X,Y,Z", "Then rotate it, in degrees: about z, then x, then y");
    add_value("--translate", "X,Y,Z", "Move it, after every rotation");
    add_value("--eye", "X,Y,Z", "Where the camera is; 0,0,5 by default");
    add_value("--target", "X,Y,Z", "What it looks at; 0,0,0 by default");
    add_value("--fov", "DEGREES", "Its vertical field of view; 45 by default");
    add_value("--size", "WxH", "The picture's size; 700x700 by default");
    app.add_flag("--ortho,--orthographic", options.state.orthographic,
                 "Project with no perspective");
    app.add_flag("--ghost", options.state.ghost, "Draw the correct picture behind, in green");
    app.add_flag("--squash", options.state.squash, "Show the projection from the side");
    app.add_flag("--hidden-lines", options.state.hidden_lines, "Remove hidden lines");
    app.add_flag("--normals", options.state.normals, "Draw the normals");
    app.add_flag("--info", options.state.info, "Show the matrices and findings");
    add_value("--lang", "en|zh", "The language of messages; the locale's by default")
        ->check(CLI::IsMember({"en", "zh"}).description(""));
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& finished) {
        app.exit(finished);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw UsageError(std::string(error.what()) + ". See --help");
    }
    read_view(values, options.state);
    read_stage(values, options.stage);
    options.state.mesh = read_meshes(values, left_handed, options.stage);
    if (values.contains("-r") && (!options.trace || app.count("FILE") > 0)) {
        options.picture_file = file;
    }
    options.language = language_named(values["--lang"]);
    return options;
}

}  // namespace rasterlab::assignment1
