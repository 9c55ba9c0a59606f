#pragma once

#include <cstdint>

#include "assignment3/judge/mistake.hpp"
#include "assignment3/judge/shader.hpp"
#include "common/judging/result.hpp"

namespace rasterlab::assignment3 {

/// The seed of the default rubric, which the self-check uses too.
constexpr std::uint32_t kSeed = 101;

/// What each pixel's shader would be given, from the bottom row up.
struct Layer {
    int side;
    std::vector<std::optional<Fragment>> pixels;
};

/// Those of the pixels that have one, in their order.
std::vector<Fragment> fragments_in(const Layer& layer);

/// A student's code, in either layout. All of it may throw Stopped.
struct Work {
    /// For the shaders and the sampler.
    Caller call;
    std::function<Verdict()> judge_interpolation;
    /// The faces as the camera sees them, on a square of so many pixels.
    std::function<Layer(const std::vector<Face>&, int side)> draw;
    /// The student's function that does both.
    std::string interpolation_name = kInterpolation;
    /// The handout's Texture is ours. It checks its bounds, so sampling must be right at the edges
    /// too.
    bool is_texture_ours = true;
};

Work work_in_handout(const Caller& call);

/// The mistakes of one function, whatever the others have. One that does not return has that alone.
Verdict judge_function(const Work& work, const Shader& function, std::uint32_t seed);

struct Assessment {
    Evidence evidence;
    /// For each of its findings, in their order.
    Mistakes mistakes;
};

/// Judges every function, and charges each mistake to the first that has it.
Assessment assess(const Work& work, std::uint32_t seed);

// What the assignment asks for, and the names of what can go wrong in it.

std::vector<Step> steps();
std::vector<RubricItem> rubric_items();
Strings finding_ids();
std::map<std::string, Text> finding_words();

/// One of the student's functions, and the rubric item that it earns.
struct Part {
    const char* function;
    const char* item;
    /// How the ids of its own findings begin.
    const char* topic;
    /// One for each of the item's default points.
    int checks;
};

constexpr std::array<Part, 6> kParts = {{{kInterpolation, "interpolation", "interpolation", 10},
                                         {kPhong, "phong", "light", 20},
                                         {kTexture, "texture", "texture", 5},
                                         {kBump, "bump", "bump", 5},
                                         {kDisplacement, "displacement", "displacement", 5},
                                         {kBilinear, "bilinear", "bilinear", 5}}};

const Part& part_for(std::string_view function);

/// How many of an item's checks it fails. That may be more than the item has.
int cost_of(const Mistake& mistake);

}  // namespace rasterlab::assignment3
