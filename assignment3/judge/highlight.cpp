#include "assignment3/judge/highlight.hpp"

#include <algorithm>
#include <cmath>

namespace rasterlab::assignment3 {
namespace {

using View = Highlight::View;

Vec view_at(const Highlight& highlight, const Site& site) {
    const Vec& eye = kEyes[highlight.eye];
    if (highlight.view == View::eye_itself) {
        return eye;
    }
    return highlight.view == View::to_eye ? minus(eye, site.point) : minus(site.point, eye);
}

/// Every place for the peak, for one eye.
std::vector<Highlight> placements(size_t eye) {
    std::vector<Highlight> all;
    for (const View view : {View::to_eye, View::eye_itself, View::from_eye}) {
        for (const int raw : {0, 1, 2, 3}) {
            all.push_back({eye, view, (raw & 1) != 0, (raw & 2) != 0});
        }
    }
    return all;
}

/// From how fast the first light's highlight falls. The other light spoils this for a wide one.
double exponent_at(const Site& site) {
    const auto specular_at = [&](const Vec& normal) {
        const auto away = [&](const Vec& one) { return distance(one, normal); };
        return site
            .specular[std::ranges::min_element(site.normals, {}, away) - site.normals.begin()];
    };
    const Vec peak = Highlight().peak(site, 0);
    const Vec aside = turned(peak, site.to_lamp(0), 5);
    return std::round(std::log(specular_at(aside) / specular_at(peak)) /
                      std::log(dot(aside, peak)));
}

}  // namespace

Vec Highlight::peak(const Site& site, size_t lamp) const {
    const Vec towards_lamp = site.to_lamp(lamp);
    const Vec seen_along = view_at(*this, site);
    const float pull =
        (has_raw_view ? length(seen_along) : 1) / (has_raw_light ? length(towards_lamp) : 1);
    return unit(plus(unit(towards_lamp), unit(seen_along), pull));
}

double Highlight::operator()(const Site& site, size_t lamp, const Vec& normal) const {
    double closeness = dot(normal, peak(site, lamp));
    if (is_phong) {
        const Vec ray = unit(site.to_lamp(lamp));
        closeness =
            dot(minus(scaled(normal, 2 * dot(normal, ray)), ray), unit(view_at(*this, site)));
    }
    return closeness > 0 || has_twin ? std::pow(std::abs(closeness), exponent) : 0;
}

std::vector<Highlight> known_highlights(const Site& site) {
    std::vector<Highlight> all;
    const auto add = [&](Highlight highlight) {
        for (const size_t eye : {0, 1}) {
            for (const bool has_twin : {false, true}) {
                highlight.eye = eye;
                highlight.has_twin = has_twin;
                all.push_back(highlight);
            }
        }
    };
    for (const Highlight& highlight : placements(0)) {
        add(highlight);
    }
    for (const View view : {View::to_eye, View::eye_itself, View::from_eye}) {
        add({.view = view, .is_phong = true});
    }
    for (const double exponent :
         {1, 2, 4, 5, 8, 10, 15, 16, 20, 30, 32, 50, 64, 100, 128, 200, 256, 300, 500}) {
        add({.exponent = exponent});
    }
    if (const double measured = exponent_at(site); std::isfinite(measured) && measured >= 1) {
        add({.exponent = measured});
    }
    return all;
}

Vecs normals_near_highlights(const Site& site) {
    Vecs normals;
    for (size_t lamp = 0; lamp < kLamps.size(); ++lamp) {
        for (size_t eye = 0; eye < kEyes.size(); ++eye) {
            for (const Highlight& highlight : placements(eye)) {
                normals.push_back(highlight.peak(site, lamp));
            }
            const Vec peak = Highlight{eye}.peak(site, lamp);
            const Vec towards_lamp = site.to_lamp(lamp);
            normals.push_back(turned(peak, towards_lamp, 5));
            normals.push_back(turned(peak, towards_lamp, -9));
            normals.push_back(turned(peak, cross(peak, towards_lamp), 4));
            normals.push_back(scaled(peak, -1));
        }
    }
    return normals;
}

}  // namespace rasterlab::assignment3
