#pragma once

#include <optional>

#include "assignment3/judge/mistake.hpp"
#include "assignment3/judge/pictures/scene.hpp"
#include "common/viewer/input.hpp"

namespace rasterlab::assignment3 {

constexpr int kPictureSide = 700;

/// In the order of their keys, from 1.
constexpr std::array<const char*, 6> kShaderNames = {"normal", "phong",        "texture",
                                                     "bump",   "displacement", "bilinear"};
constexpr std::array<const char*, 4> kTermFlags = {"all", "ambient", "diffuse", "specular"};
constexpr std::array<const char*, 3> kModelNames = {"torus", "ball", "floor"};

struct Pose {
    Model model = Model::torus;
    float turn_degrees = 0;
    float tip_degrees = 40;

    bool operator==(const Pose&) const = default;
};

/// Everything that keys, the mouse and flags can change. It knows nothing of windows.
struct View {
    Pose pose = {};
    /// A place in `kShaderNames`.
    size_t shader = 1;
    Term term = Term::whole;
    /// The pixel that was clicked, from the bottom left.
    std::optional<std::array<int, 2>> focus = {};
    bool has_bonus = true;
};

/// Its clicks are in the picture's own pixels, from the top left.
void apply_input(View& view, const Input& input);

}  // namespace rasterlab::assignment3
