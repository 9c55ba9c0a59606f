// Judges where a projection puts the near and far planes.

#include <array>
#include <cmath>

#include "common/judging/matrices/judge.hpp"
#include "common/judging/matrices/messages.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::matrices {
namespace {

constexpr double kAhead = -1;
constexpr double kBehind = 1;

/// Where the two planes land, when they are taken on one side of the camera.
struct Landing {
    double z_near;
    double z_far;
    double near_lands;
    double far_lands;

    double length() const { return std::abs(near_lands - far_lands); }
    double middle() const { return (near_lands + far_lands) / 2; }
};

Landing landing_of(const Sample& sample, double side) {
    const double z_near = std::abs(sample.arguments[2]);
    const double z_far = std::abs(sample.arguments[3]);
    return {z_near, z_far, landing_depth(sample.matrix, side * z_near),
            landing_depth(sample.matrix, side * z_far)};
}

bool depends_on_z_alone(const Sample& sample) {
    const Eigen::Matrix4f& matrix = sample.matrix;
    return is_close(matrix(2, 0) / matrix(3, 2), 0) && is_close(matrix(2, 1) / matrix(3, 2), 0);
}

auto lands_as_due(double side, const ClipSpace& space) {
    return [side, &space](const Sample& sample) {
        const Landing landing = landing_of(sample, side);
        return depends_on_z_alone(sample) &&
               std::ranges::any_of(space.depths, [&](const DepthRange& due) {
                   // The tolerance is a share of the range, so a shorter one is held as tightly.
                   const double half = std::abs(due.far_lands - due.near_lands) / 2;
                   return is_close((landing.near_lands - due.near_lands) / half, 0) &&
                          is_close((landing.far_lands - due.far_lands) / half, 0);
               });
    };
}

Text due_depth(const ClipSpace& space) {
    if (space.depths == ClipSpace().depths) {
        return tell("depth.due");
    }
    Text due;
    for (const DepthRange& range : space.depths) {
        const Text one =
            tell("depth.range", {short_number(range.near_lands), short_number(range.far_lands)});
        due = due.empty() ? one : tell("depth.or", {due, one});
    }
    return due;
}

/// How far from the cube's centre the planes' midpoint is if nothing moves it there.
double uncentred(const Landing& landing) {
    return (landing.z_near + landing.z_far) / (landing.z_far - landing.z_near);
}

bool is_off_centre_by(const Landing& landing, double distance) {
    return is_close(landing.length(), 2) &&
           is_close(std::abs(landing.middle()), std::abs(distance));
}

struct DepthPattern {
    MatrixMessage hint;
    bool (*fits)(const Landing&);
};

constexpr std::array<DepthPattern, 7> kDepthPatterns = {{
    {"wrong_depth.not_centred", [](const Landing& l) { return is_off_centre_by(l, uncentred(l)); }},
    {"wrong_depth.shift_sign",
     [](const Landing& l) { return is_off_centre_by(l, 2 * uncentred(l)); }},
    {"wrong_depth.order",
     [](const Landing& l) {
         const double shift = (l.z_near + l.z_far) / 2;
         return is_off_centre_by(l, uncentred(l) + shift) ||
                is_off_centre_by(l, uncentred(l) - shift);
     }},
    {"wrong_depth.half_range",
     [](const Landing& l) {
         return is_close(l.length(), 1) && is_close(std::abs(l.middle()), 0.5);
     }},
    {"wrong_depth.not_scaled",
     [](const Landing& l) { return is_close(l.length(), l.z_far - l.z_near); }},
    {"wrong_depth.flat", [](const Landing& l) { return l.length() < 1e-6; }},
    {"wrong_depth.shift", [](const Landing& l) { return is_close(l.length(), 2); }},
}};

Text wrong_depth_hint(const std::vector<Sample>& samples, const ClipSpace& space) {
    if (!holds_for_all(samples, depends_on_z_alone)) {
        return tell("wrong_depth.slanted");
    }
    if (space.depths != ClipSpace().depths) {
        return tell("wrong_depth.convention");
    }
    for (const DepthPattern& pattern : kDepthPatterns) {
        for (const double side : {kAhead, kBehind}) {
            if (holds_for_all(samples,
                              [&](const Sample& s) { return pattern.fits(landing_of(s, side)); })) {
                return tell(pattern.hint) + (side == kBehind ? tell("wrong_depth.behind") : Text());
            }
        }
    }
    return tell("wrong_depth.hint");
}

}  // namespace

double landing_depth(const Eigen::Matrix4f& projection, double view_z) {
    const Eigen::Matrix4d matrix = projection.cast<double>();
    const Eigen::Vector4d clip = matrix * Eigen::Vector4d(0, 0, view_z, 1);
    return clip.z() / clip.w();
}

DepthRange aimed_range(const Sample& projection, const ClipSpace& space) {
    const Landing landing = landing_of(projection, kAhead);
    return std::ranges::min(space.depths, {}, [&](const DepthRange& range) {
        return std::abs(landing.near_lands - range.near_lands) +
               std::abs(landing.far_lands - range.far_lands);
    });
}

Eigen::Matrix4f onto_cube(const Sample& projection, const ClipSpace& space) {
    const auto [near_lands, far_lands] = aimed_range(projection, space);
    const auto middle = static_cast<float>(near_lands + far_lands) / 2;
    const auto half = static_cast<float>(std::abs(near_lands - far_lands)) / 2;
    Eigen::Matrix4f matrix = upright(projection.matrix, space);
    for (int column = 0; column < 4; ++column) {
        matrix(2, column) = (matrix(2, column) - middle * matrix(3, column)) / half;
    }
    return matrix;
}

std::optional<Finding> judge_depth(const std::vector<Sample>& samples, const ClipSpace& space) {
    const Sample* bad = first_failure(samples, lands_as_due(kAhead, space));
    if (bad == nullptr) {
        return std::nullopt;
    }
    const Landing landing = landing_of(*bad, kAhead);
    const std::string z_near = short_number(landing.z_near);
    const std::string z_far = short_number(landing.z_far);
    const bool is_behind = holds_for_all(samples, lands_as_due(kBehind, space));
    return make_finding(
        Function::projection, is_behind ? "planes_behind_camera" : "wrong_depth", bad->arguments,
        tell("depth.measured",
             {z_near, short_number(landing.near_lands), z_far, short_number(landing.far_lands)}),
        due_depth(space),
        is_behind ? tell("planes_behind_camera.hint", {z_near, z_far})
                  : wrong_depth_hint(samples, space));
}

}  // namespace rasterlab::matrices
