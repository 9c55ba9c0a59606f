#include "assignment1/judge/squash_view.hpp"

#include <Eigen/LU>
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "assignment1/judge/judge_depth.hpp"
#include "assignment1/judge/messages.hpp"
#include "common/math/interpolate.hpp"
#include "common/math/transform.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

using Eigen::Vector2f;
using Eigen::Vector3f;

constexpr Colour kWhite{255, 255, 255};
constexpr Colour kGrey{150, 150, 150};
constexpr Colour kFaint{70, 70, 70};
constexpr Colour kNear{80, 220, 255};
constexpr Colour kFar{170, 140, 255};
constexpr Colour kTop{255, 180, 40};
constexpr Colour kGood{110, 230, 140};
constexpr Colour kBad{255, 100, 100};
constexpr Colour kGoodFill{18, 70, 36};
constexpr Colour kBadFill{150, 24, 24};
constexpr Colour kShade{30, 30, 36};
constexpr size_t kMaxSceneEdges = 3000;
constexpr float kLineHeight = 20;

/// A strip of the figure that shows (z, y), with -z to the right, the way the camera looks.
struct Panel {
    Vector2f centre;
    Vector2f half_size;
    float centre_z;
    float pixels_per_unit;

    Vector2f place(const Vector3f& point) const {
        const Vector2f offset = Vector2f(centre_z - point.z(), -point.y()) * pixels_per_unit;
        return centre + offset.cwiseMin(half_size).cwiseMax(-half_size);
    }
};

Panel fit_panel(const Vector2f& centre, const Vector2f& half_size, float low_z, float high_z,
                float half_height) {
    const float scale =
        std::min(half_size.x() / ((high_z - low_z) / 2), half_size.y() / half_height);
    return {centre, half_size, (low_z + high_z) / 2, scale * 0.88F};
}

Figure::Point point_at(const Vector2f& position) {
    return {position.x(), position.y()};
}

void add_line(Figure& figure, const Vector2f& from, const Vector2f& to, Colour colour,
              int thickness = 1) {
    if (from.allFinite() && to.allFinite()) {
        figure.lines.push_back({point_at(from), point_at(to), colour, thickness});
    }
}

void add_label(Figure& figure, const Vector2f& at, const Text& text, Colour colour,
               Figure::Align align = Figure::Align::centre) {
    if (at.allFinite()) {
        figure.labels.push_back({point_at(at), text, colour, align});
    }
}

/// Near top, far top, far bottom, near bottom.
using Outline = std::array<Vector3f, 4>;

const Outline kCube = {{{0, 1, 1}, {0, 1, -1}, {0, -1, -1}, {0, -1, 1}}};

void add_area(Figure& figure, const Panel& panel, const Outline& outline, Colour colour) {
    Figure::Area area{{}, colour};
    for (const Vector3f& corner : outline) {
        area.corners.push_back(point_at(panel.place(corner)));
    }
    figure.areas.push_back(area);
}

Outline true_frustum(const Arguments& call) {
    const auto slope = static_cast<float>(std::tan(to_radians(call[0]) / 2));
    const float z_near = std::abs(call[2]);
    const float z_far = std::abs(call[3]);
    return {{{0, slope * z_near, -z_near},
             {0, slope * z_far, -z_far},
             {0, -slope * z_far, -z_far},
             {0, -slope * z_near, -z_near}}};
}

/// The part of view space that lands in the cube, if it is all on one side of the camera.
std::optional<Outline> kept_region(const Eigen::Matrix4f& projection) {
    const Eigen::Matrix4f inverse = projection.cast<double>().inverse().cast<float>();
    Outline kept;
    for (size_t i = 0; i < kept.size(); ++i) {
        kept[i] = transform_point(inverse, kCube[i]);
        if (!kept[i].allFinite() || kept[i].z() * kept[0].z() <= 0) {
            return std::nullopt;
        }
    }
    return kept;
}

template <typename Place>
void add_frustum_and_scene(Figure& figure, const Outline& frustum, const Mesh& scene,
                           const Eigen::Matrix4f& model_view, Place place) {
    const size_t stride = scene.edges.size() / kMaxSceneEdges + 1;
    for (size_t i = 0; i < scene.edges.size(); i += stride) {
        const Vector3f from = transform_point(model_view, scene.positions[scene.edges[i][0]]);
        const Vector3f to = transform_point(model_view, scene.positions[scene.edges[i][1]]);
        add_line(figure, place(from), place(to), kWhite, scene.edges.size() < 20 ? 2 : 1);
    }
    const std::array<Colour, 4> colours = {kTop, kFar, kGrey, kNear};
    for (size_t i = 0; i < frustum.size(); ++i) {
        add_line(figure, place(frustum[i]), place(frustum[(i + 1) % 4]), colours[i], 3);
    }
    const auto middle = [&](size_t a, size_t b) -> Vector2f {
        return interpolate_linear(place(frustum[a]), place(frustum[b]), 0.5F);
    };
    const Vector2f top = middle(0, 1);
    add_label(figure, top + Vector2f(0, top.y() < middle(2, 3).y() ? -12 : 22), tell("squash.top"),
              kTop);
    const bool near_is_left = middle(0, 3).x() < middle(1, 2).x();
    const Vector2f near_offset(near_is_left ? -6 : 6, -8);
    const auto outward = [](bool left) {
        return left ? Figure::Align::right : Figure::Align::left;
    };
    add_label(figure, middle(0, 3) + near_offset, tell("squash.near"), kNear,
              outward(near_is_left));
    add_label(figure, middle(1, 2) + Vector2f(-near_offset.x(), -8), tell("squash.far"), kFar,
              outward(!near_is_left));
}

void add_camera_and_kept_region(Figure& figure, const Panel& panel,
                                const std::optional<Outline>& kept) {
    constexpr float kEndless = 1e9;
    add_area(
        figure, panel,
        {{{0, kEndless, kEndless}, {0, kEndless, 0}, {0, -kEndless, 0}, {0, -kEndless, kEndless}}},
        kShade);
    add_label(figure, panel.centre - panel.half_size + Vector2f(8, kLineHeight),
              tell("squash.behind"), kGrey, Figure::Align::left);
    if (kept) {
        const bool is_behind = (*kept)[0].z() > 0;
        add_area(figure, panel, *kept, is_behind ? kBadFill : kGoodFill);
        const Vector2f middle =
            interpolate_linear(panel.place((*kept)[0]), panel.place((*kept)[1]), 0.5F);
        add_label(figure, {middle.x(), panel.centre.y() + panel.half_size.y() - 6},
                  tell("squash.kept"), is_behind ? kBad : kGood);
    }
    const Vector2f eye = panel.place(Vector3f::Zero());
    add_line(figure, eye, eye + Vector2f(18, -8), kWhite, 2);
    add_line(figure, eye, eye + Vector2f(18, 8), kWhite, 2);
    add_line(figure, eye + Vector2f(18, -8), eye + Vector2f(18, 8), kWhite, 2);
    add_label(figure, eye + Vector2f(4, 28), tell("squash.camera"), kWhite);
}

void add_verdict(Figure& figure, const Outline& landed, bool keeps_behind) {
    std::vector<Text> faults;
    const float near_z = landed[0].z();
    const float far_z = landed[1].z();
    if (keeps_behind) {
        faults.push_back(tell("squash.keeps_behind"));
    } else if (!is_close(std::abs(near_z), 1) || !is_close(far_z, -near_z)) {
        faults.push_back(tell("squash.misses", {short_number(near_z), short_number(far_z)}));
    }
    if (landed[1].y() < 0) {
        faults.push_back(tell("squash.flipped"));
    }
    if (!is_close(std::abs(landed[1].y()), 1)) {
        faults.push_back(
            tell("squash.height", {short_number(std::round(100 * std::abs(landed[1].y())))}));
    }
    Vector2f at(10, static_cast<float>(figure.height) - 2.5F * kLineHeight);
    for (const Text& line : faults.empty() ? std::vector{tell("squash.fits")} : faults) {
        add_label(figure, at, line, faults.empty() ? kGood : kBad, Figure::Align::left);
        at.y() += kLineHeight;
    }
}

}  // namespace

Figure squash_view(const Sample& projection, const Mesh& scene, const Eigen::Matrix4f& model_view,
                   float progress, int width, int height) {
    Figure figure{width, height, {}, {}, {}};
    const Outline frustum = true_frustum(projection.arguments);
    Outline landed;
    Vector3f low = -Vector3f::Ones();
    Vector3f high = Vector3f::Ones();
    for (size_t i = 0; i < landed.size(); ++i) {
        landed[i] = transform_point(projection.matrix, frustum[i]);
        if (landed[i].allFinite()) {
            // Past this reach the cube would shrink to a dot; the rest piles up at the border.
            low = low.cwiseMin(landed[i].cwiseMax(-12));
            high = high.cwiseMax(landed[i].cwiseMin(12));
        }
    }

    const float strip = std::max(1.0F, static_cast<float>(height) - 7 * kLineHeight) / 2;
    const Vector2f half_size(static_cast<float>(width) / 2, strip / 2);
    const float reach = -frustum[1].z();
    const Panel before = fit_panel(half_size + Vector2f(0, 1.5F * kLineHeight), half_size, -reach,
                                   reach, frustum[1].y());
    const Vector2f lower_centre = before.centre + Vector2f(0, strip + 2 * kLineHeight);
    const Panel after = fit_panel(lower_centre, half_size, low.z() - 0.3F, high.z() + 0.3F,
                                  1.1F * std::max(high.y(), -low.y()));

    const std::optional<Outline> kept = kept_region(projection.matrix);
    add_label(figure, {10, kLineHeight},
              tell("squash.before", {describe_call(Function::projection, projection.arguments)}),
              kWhite, Figure::Align::left);
    add_camera_and_kept_region(figure, before, kept);
    add_frustum_and_scene(figure, frustum, scene, model_view,
                          [&](const Vector3f& point) { return before.place(point); });

    const float divider = lower_centre.y() - strip / 2 - 1.5F * kLineHeight;
    add_line(figure, {0, divider}, {static_cast<float>(width), divider}, kFaint);
    add_label(figure, {10, divider + kLineHeight}, tell("squash.after"), kWhite,
              Figure::Align::left);
    add_area(figure, after, kCube, kGoodFill);
    add_label(figure, after.place({0, -0.9F, 0}), tell("squash.cube"), kGood);
    add_frustum_and_scene(figure, frustum, scene, model_view, [&](const Vector3f& point) {
        const Vector3f image = transform_point(projection.matrix, point);
        const Vector2f start = before.place(point) - before.centre + after.centre;
        const Vector2f end = image.allFinite() ? after.place(image) : start;
        // Heights change before depths do: first the squash, then the slide into the cube.
        return interpolate_quadratic(start, Vector2f(start.x(), end.y()), end, progress);
    });
    add_verdict(figure, landed, kept && (*kept)[0].z() > 0);
    return figure;
}

}  // namespace rasterlab::assignment1
