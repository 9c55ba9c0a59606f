#pragma once

#include "assignment2/judge/scene.hpp"
#include "common/judging/matrices/calls.hpp"

namespace rasterlab::assignment2 {

/// A student's answer, whatever its layout, as the judge and the window use it.
struct Work {
    Painter paint;
    /// In the handout's layout only, where the bonus and the inside test are functions of their
    /// own.
    Painter paint_bonus = {};
    Caller call = {};

    /// Calls the projection with the matrix judge's calls, or with their planes negated if the
    /// student's program passes negative ones.
    std::function<matrices::Answer(std::uint32_t seed)> measure_projection = {};
    /// From the scene to the picture, with any mirroring by the rasterizer. Nothing if not known.
    std::optional<Eigen::Matrix4f> world_to_clip = {};
    bool rasterizer_mirrors = false;
    /// In the course's layout only.
    std::optional<Way> way = {};

    /// The scene, through the student's own matrices.
    std::function<Drawn(const SceneRequest&)> draw_scene = {};
};

/// The answer that is written against triangles.hpp.
Work work_in_handout(const Caller& call);

matrices::Answer call_projection(const Caller& call, const std::vector<matrices::Arguments>& calls);

/// With a depth for each distance. Like z after any projection's divide, it is linear on the
/// screen.
Shape with_depths(Shape shape);

/// The triangle as linked/frame_calls.hpp reads it, with `distances` as its depths.
void add_numbers(const Shape& shape, std::vector<float>& numbers);

}  // namespace rasterlab::assignment2
