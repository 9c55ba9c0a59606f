#pragma once

#include <cstdint>
#include <optional>

#include "assignment3/judge/shader.hpp"

/// A shader's lighting, taken apart by measurement. With kd = 0 only the ambient and specular terms
/// are left, and the ambient one is the least that any normal gets. What kd adds is the diffuse
/// term.
namespace rasterlab::assignment3 {

inline const std::array<Vec, 2> kLamps = {{{20, 20, 20}, {-20, 20, 0}}};
inline const Vec kBetweenLamps(0, 20, 10);
/// The handout's eye, and the course's.
inline const std::array<Vec, 2> kEyes = {{{0, 0, 0}, {0, 0, 10}}};

// What each term comes to in a result, for kd = 1 and a light at a distance of 1.
constexpr double kDueAmbient = 12.75;
constexpr double kDueDiffuse = 500 * 255;
constexpr double kDueSpecular = 0.7937 * kDueDiffuse;

/// One point, with its normal turned every way.
struct Site {
    Vec point;
    Vecs normals;
    double ambient = 0;
    /// For each normal. The diffuse term is for kd = 1, and NaN where a huge highlight drowns it.
    std::vector<double> diffuse = {};
    std::vector<double> specular = {};
    /// 1 if the shader returns whole numbers, and else 0.
    double rounding = 0;

    Vec to_lamp(size_t lamp) const { return minus(kLamps[lamp], point); }
};

/// A call whose result cannot be three such terms.
struct Oddity {
    Fragment given;
    Vec returned;
};

struct Terms {
    /// The first is on the z axis, where both eyes are in the same direction.
    std::vector<Site> sites;
    /// A result that is not finite, or whose red, green and blue are not lit alike.
    std::optional<Oddity> oddity = {};
    /// A highlight that is far brighter than any light.
    std::optional<Oddity> overflow = {};
};

/// The sites for this seed, before anything is measured.
std::vector<Site> make_sites(std::uint32_t seed);

Terms measure_terms(const Shader& shader, std::vector<Site> sites);

/// How much each light adds to a term, where its share is 1.
using Strengths = std::array<double, 2>;

/// The share of a light's strength that is expected at one of a site's normals.
using Profile = std::function<double(const Site&, size_t lamp, const Vec& normal)>;

/// The profile of a diffuse term. `ahead` and `behind` are what a light counts for on each side of
/// the surface.
Profile facing(float ahead = 1, float behind = 0);

/// What both lights are due to add to a term of that profile and strength.
double due_total(const Site& site, const Vec& normal, const Profile& profile, double strength);

/// The strengths at each site with which the profile accounts for every value of that term, if any
/// do. So the term's shape is judged apart from its brightness.
std::optional<std::vector<Strengths>> strengths_for(const std::vector<Site>& sites,
                                                    std::vector<double> Site::*term,
                                                    const Profile& profile);

}  // namespace rasterlab::assignment3
