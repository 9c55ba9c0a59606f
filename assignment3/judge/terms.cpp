#include "assignment3/judge/terms.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "assignment3/judge/highlight.hpp"

namespace rasterlab::assignment3 {
namespace {

/// Whole numbers in a texture, and dark enough that a shader which stops at 255 never has to.
const Vec kProbeColour(0.4F, 0.2F, 80.0F / 255);

/// Spread evenly over a sphere.
Vecs every_way(int count) {
    constexpr float kGoldenAngle = 2.39996F;
    Vecs directions;
    for (int i = 0; i < count; ++i) {
        const float z = 1 - (2.0F * i + 1) / count;
        const float across = std::sqrt(1 - z * z);
        directions.emplace_back(across * std::cos(kGoldenAngle * i),
                                across * std::sin(kGoldenAngle * i), z);
    }
    return directions;
}

/// What rounding a result by 1 can do to the diffuse term, which is divided by kd.
constexpr float kDiffuseRounding = 5;

/// Whether red, green and blue agree, but for that much.
bool is_grey(const Vec& colour, float slack) {
    return distance(colour, grey(colour[0])) <= 0.03F * std::abs(colour[0]) + slack + 1e-6F;
}

void take_apart(Site& site, const Vec* dark, const Vec* lit, Terms& terms) {
    // No light is this strong, even if it does not fade.
    constexpr float kAbsurd = 1e9F;
    site.ambient = INFINITY;
    const auto is_whole = [](const Vec& colour) {
        return colour[0] == std::floor(colour[0]) && colour[2] == std::floor(colour[2]);
    };
    const bool is_constant = std::all_of(lit, lit + site.normals.size(),
                                         [&](const Vec& one) { return distance(one, *lit) == 0; });
    site.rounding = !is_constant && std::all_of(lit, lit + site.normals.size(), is_whole) ? 1 : 0;
    float brightest = 0;
    for (size_t i = 0; i < site.normals.size(); ++i) {
        site.ambient = std::fmin(site.ambient, dark[i][0]);
        brightest = std::fmax(brightest, dark[i][0]);
    }
    for (size_t i = 0; i < site.normals.size(); ++i) {
        const Vec added = minus(lit[i], dark[i]);
        const Vec diffuse(added[0] / kProbeColour[0], added[1] / kProbeColour[1],
                          added[2] / kProbeColour[2]);
        const bool is_drowned = brightest > kAbsurd && std::abs(site.ambient) < kAbsurd &&
                                !(dark[i][0] < site.ambient + 100);
        site.diffuse.push_back(is_drowned ? NAN : diffuse[0]);
        site.specular.push_back(dark[i][0] - site.ambient);
        const Oddity with_black{{site.point, grey(0), site.normals[i], kUsualPlace}, dark[i]};
        if (dark[i][0] > kAbsurd && !terms.overflow) {
            terms.overflow = with_black;
        } else if (is_drowned || terms.oddity) {
            continue;
        } else if (!is_grey(dark[i], 0)) {
            terms.oddity = with_black;
        } else if (!is_grey(diffuse,
                            1e-4F * std::abs(lit[i][0]) + 2 * kDiffuseRounding * site.rounding)) {
            terms.oddity = {{site.point, kProbeColour, site.normals[i], kUsualPlace}, lit[i]};
        }
    }
}

/// By least squares.
std::optional<Strengths> strengths_at(const Site& site, const std::vector<double>& values,
                                      const Profile& profile) {
    std::vector<std::array<double, 3>> rows;
    double aa = 1e-12, ab = 0, bb = 1e-12, av = 0, bv = 0, largest = 0;
    for (size_t i = 0; i < values.size(); ++i) {
        if (!std::isnan(values[i])) {
            rows.push_back(
                {profile(site, 0, site.normals[i]), profile(site, 1, site.normals[i]), values[i]});
            const auto [a, b, value] = rows.back();
            aa += a * a;
            ab += a * b;
            bb += b * b;
            av += a * value;
            bv += b * value;
            largest = std::max(largest, std::abs(value));
        }
    }
    const double determinant = aa * bb - ab * ab;
    const Strengths strengths = {(av * bb - bv * ab) / determinant,
                                 (bv * aa - av * ab) / determinant};
    const double allowed = 0.01 * largest + 1e-5 * std::abs(site.ambient) +
                           site.rounding * (&values == &site.diffuse ? 3 : 1.5);
    for (const auto& [a, b, value] : rows) {
        if (!(std::abs(strengths[0] * a + strengths[1] * b - value) <= allowed)) {
            return std::nullopt;
        }
    }
    return std::min(strengths[0], strengths[1]) >= -allowed ? std::optional(strengths)
                                                            : std::nullopt;
}

}  // namespace

std::vector<Site> make_sites(std::uint32_t seed) {
    std::mt19937 dice(seed);
    const auto nudge = [&] { return static_cast<float>(dice() % 5) / 2 - 1; };
    // No nudge puts one in line with an eye and a light.
    std::vector<Site> sites = {
        {{0, 0, -9}, {}}, {{-2, -5, -4}, {}}, {{7, -5, -13}, {}}, {{-4, -18, -30}, {}}};
    for (Site& site : sites) {
        if (&site != &sites[0]) {
            site.point = plus(site.point, Vec{nudge(), nudge(), nudge()});
        }
        site.normals = every_way(40);
        append(site.normals, normals_near_highlights(site));
        // A normal that points straight up or down has no tangent.
        std::erase_if(site.normals,
                      [](const Vec& normal) { return std::hypot(normal[0], normal[2]) < 0.05F; });
    }
    return sites;
}

Terms measure_terms(const Shader& shader, std::vector<Site> sites) {
    std::vector<Fragment> fragments;
    for (const Site& site : sites) {
        for (const Vec& normal : site.normals) {
            fragments.push_back({site.point, grey(0), normal, kUsualPlace});
        }
    }
    const std::vector<Vecs> colours =
        shader({lighting_batch(shader.name, grey(0), fragments),
                lighting_batch(shader.name, kProbeColour, fragments)});
    Terms terms{std::move(sites)};
    size_t first = 0;
    for (Site& site : terms.sites) {
        take_apart(site, &colours[0][first], &colours[1][first], terms);
        first += site.normals.size();
    }
    return terms;
}

Profile facing(float ahead, float behind) {
    return [=](const Site& site, size_t lamp, const Vec& normal) {
        const float cosine = dot(normal, unit(site.to_lamp(lamp)));
        return cosine * (cosine > 0 ? ahead : behind);
    };
}

double due_total(const Site& site, const Vec& normal, const Profile& profile, double strength) {
    double total = 0;
    for (size_t lamp = 0; lamp < kLamps.size(); ++lamp) {
        total += strength * profile(site, lamp, normal) / std::pow(length(site.to_lamp(lamp)), 2);
    }
    return total;
}

std::optional<std::vector<Strengths>> strengths_for(const std::vector<Site>& sites,
                                                    std::vector<double> Site::*term,
                                                    const Profile& profile) {
    std::vector<Strengths> all;
    for (const Site& site : sites) {
        const std::optional<Strengths> strengths = strengths_at(site, site.*term, profile);
        if (!strengths) {
            return std::nullopt;
        }
        all.push_back(*strengths);
    }
    return all;
}

}  // namespace rasterlab::assignment3
