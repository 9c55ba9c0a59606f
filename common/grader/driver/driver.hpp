#pragma once

#include "common/grader/compile/plan.hpp"
#include "common/grader/driver/kit/wire.hpp"
#include "common/judging/pixels/picture.hpp"
#include "common/render/clip.hpp"

/// Running a `main` in the course's layout with triangles of ours.
namespace rasterlab::driver {

using namespace pixels;

/// Runs the program, through kit/main_calls.hpp.
using RunMain = std::function<RunEnd(const Call&)>;

/// What `main` does with no triangles to draw.
struct OwnSetup {
    Way way;
    /// If it did not return, the rest says nothing.
    RunEnd end = {};
    /// The picture's size, which is 0 if there is none.
    int width = 0;
    int height = 0;
    /// Of the canvas that `main` chose: its width over its height.
    float own_aspect = 1;
    Transforms own = {};
    Eigen::Vector4f own_first_corner = {};
};

OwnSetup observe_setup(const RunMain& run, Way way);

struct Scene {
    /// The canvas, unless the way keeps its own, and the part of the picture that is wanted.
    int width;
    int height;
    wire::Window window;
    Transforms transforms;
    std::vector<SceneTriangle> triangles;
    /// The projection of a frame to draw before this one, if any.
    std::optional<Eigen::Matrix4f> earlier = {};
    bool wants_depths = false;
    bool is_scored = true;
};

Drawn draw_through_main(const RunMain& run, Way way, const Scene& scene);

/// What a program in the course's layout hands to its rasterizer, each with its function of
/// kit/stand_ins.hpp. A place that is missed here leaves the program to a person.
std::vector<Rerouted> reroutes_in(const Sources& sources);

/// Whether a number that may be the canvas's size stands anywhere else.
bool may_assume_size(const Sources& sources, const std::vector<Rerouted>& reroutes);

}  // namespace rasterlab::driver
