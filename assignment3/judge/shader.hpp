#pragma once

#include <memory>

#include "assignment3/judge/surface.hpp"
#include "common/judging/calls.hpp"

namespace rasterlab::assignment3 {

constexpr const char* kInterpolation = "interpolate_payload";
/// In the course's layout, this does the interpolation.
constexpr const char* kFill = "rasterize_triangle";
constexpr const char* kPhong = "phong_fragment_shader";
constexpr const char* kTexture = "texture_fragment_shader";
constexpr const char* kBump = "bump_fragment_shader";
constexpr const char* kDisplacement = "displacement_fragment_shader";
constexpr const char* kBilinear = "getColorBilinear";
/// Only in the course's layout can a student change it.
constexpr const char* kNearest = "getColor";
inline constexpr std::array kShaders = {kPhong, kTexture, kBump, kDisplacement};

/// Points that are shaded with one texture.
struct Batch {
    Map map;
    std::vector<Fragment> fragments = {};
};

/// Thrown when a call to the student's code does not return, or if there is no such function.
struct Stopped {
    std::optional<RunEnd> end;
};

/// What the calls have shown, besides their colours.
struct Remarks {
    bool has_own_fields = false;
    bool resizes_textures = false;
    bool reads_outside = false;
    std::string printed = {};
};

/// One of the student's shaders, or their sampler, which is given only each fragment's place.
struct Shader {
    Caller call;
    std::string name;
    /// False if its results are only shown, or only lead to a note.
    bool is_scored = true;
    std::shared_ptr<Remarks> remarks = std::make_shared<Remarks>();

    /// The colours for each batch, all from one run. Throws Stopped.
    std::vector<Vecs> operator()(const std::vector<Batch>& batches) const;
    Vecs shade(const Batch& batch) const { return (*this)({batch})[0]; }
    /// Empty if the function does not return.
    Vecs try_shade(const Batch& batch) const;
};

/// Throws Stopped unless every call returns.
RunEnd run_to_end(const Caller& call, const std::string& function, const std::vector<Call>& calls);

/// As linked/shader_calls.hpp reads and writes them.
void add_numbers(const Fragment& fragment, std::vector<float>& numbers);
void add_numbers(const Map& map, std::vector<float>& numbers);
Fragment fragment_at(const float* numbers);

/// A place well inside a texel, off every line on which samplers differ.
inline const Vec kUsualPlace(8.25F / 16, 8.25F / 16, 0);

/// A batch on which the lighting shows by itself, with `kd` as the diffuse colour. For the texture
/// shader that is the texture's colour too, and for the others the height map is black.
Batch lighting_batch(const std::string& shader, const Vec& kd, std::vector<Fragment> fragments);

}  // namespace rasterlab::assignment3
