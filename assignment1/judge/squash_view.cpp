#include "assignment1/judge/squash_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <optional>

#include "assignment1/judge/messages.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/math/interpolate.hpp"
#include "common/math/transform.hpp"
#include "common/support/strings.hpp"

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
constexpr Colour kCubeFill{48, 52, 72};
constexpr Colour kShade{30, 30, 36};
constexpr size_t kMaxSceneEdges = 3000;
constexpr float kLineHeight = 20;

/// A part of the figure that shows (z, y), with -z to the right, the way the camera looks.
struct Panel {
    Vector2f centre;
    Vector2f half_size;
    float centre_z;
    float pixels_per_unit;

    Vector2f place(const Vector3f& point) const {
        const Vector2f offset = Vector2f(centre_z - point.z(), -point.y()) * pixels_per_unit;
        return {centre.x() + std::clamp(offset.x(), -half_size.x(), half_size.x()),
                centre.y() + std::clamp(offset.y(), -half_size.y(), half_size.y())};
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

/// Where the course wants the frustum to land.
Outline target_of(const DepthRange& range, float top) {
    const auto near_z = static_cast<float>(range.near_lands);
    const auto far_z = static_cast<float>(range.far_lands);
    return {{{0, top, near_z}, {0, top, far_z}, {0, -top, far_z}, {0, -top, near_z}}};
}

void add_area(Figure& figure, const Panel& panel, const Outline& outline, Colour colour) {
    Figure::Area area{{}, colour};
    for (const Vector3f& corner : outline) {
        area.corners.push_back(point_at(panel.place(corner)));
    }
    figure.areas.push_back(area);
}

struct Wording {
    OwnMessage before;
    OwnMessage after;
    OwnMessage edge;
    OwnMessage flipped;
    OwnMessage size;
};
constexpr Wording kFromSide = {"side.before", "side.after", "side.edge", "side.flipped",
                               "side.size"};
constexpr Wording kFromAbove = {"above.before", "above.after", "above.edge", "above.flipped",
                                "above.size"};

/// One of the two ways of looking. From above, x and y change places, and the rest is the same.
struct Sight {
    bool is_from_above;
    Eigen::Matrix4f projection;
    Eigen::Matrix4f model_view;
    Outline frustum;
    Outline target;
    Outline landed = {};

    bool aims_at_cube() const { return target[0].z() == -target[1].z(); }
    const Wording& words() const { return is_from_above ? kFromAbove : kFromSide; }
};

Outline true_frustum(const Arguments& call, bool is_from_above) {
    const auto slope =
        static_cast<float>(std::tan(to_radians(call[0]) / 2)) * (is_from_above ? call[1] : 1);
    const float z_near = std::abs(call[2]);
    const float z_far = std::abs(call[3]);
    return {{{0, slope * z_near, -z_near},
             {0, slope * z_far, -z_far},
             {0, -slope * z_far, -z_far},
             {0, -slope * z_near, -z_near}}};
}

/// The part of view space that lands in the target, if it is all on one side of the camera.
std::optional<Outline> kept_region(const Sight& sight) {
    const Eigen::Matrix4f inverse = inverse_of(sight.projection);
    Outline kept;
    for (size_t i = 0; i < kept.size(); ++i) {
        kept[i] = transform_point(inverse, sight.target[i]);
        if (!kept[i].allFinite() || kept[i].z() * kept[0].z() <= 0) {
            return std::nullopt;
        }
    }
    return kept;
}

void add_frustum_and_scene(Figure& figure, const Sight& sight, const Mesh& scene,
                           const std::function<Vector2f(const Vector3f&)>& place) {
    const Outline& frustum = sight.frustum;
    const Eigen::Matrix4f& model_view = sight.model_view;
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
    // Off centre, where the axis has its letter.
    const Vector2f top = interpolate_linear(place(frustum[0]), place(frustum[1]), 0.2F);
    // Below an edge that is at the bottom, unless there is room above it: the cube's name is below.
    const float drop = top.y() - middle(2, 3).y();
    add_label(figure, top + Vector2f(0, drop < 0 || drop > 2 * kLineHeight ? -12 : 22),
              tell(sight.words().edge), kTop);
    const bool near_is_left = middle(0, 3).x() < middle(1, 2).x();
    const Vector2f near_offset(near_is_left ? -6 : 6, -14);
    const auto outward = [](bool left) {
        return left ? Figure::Align::right : Figure::Align::left;
    };
    add_label(figure, middle(0, 3) + near_offset, tell("squash.near"), kNear,
              outward(near_is_left));
    add_label(figure, middle(1, 2) + Vector2f(-near_offset.x(), -14), tell("squash.far"), kFar,
              outward(!near_is_left));
}

void add_camera_and_kept_region(Figure& figure, const Panel& panel,
                                const std::optional<Outline>& kept, bool is_right) {
    constexpr float kEndless = 1e9;
    add_area(
        figure, panel,
        {{{0, kEndless, kEndless}, {0, kEndless, 0}, {0, -kEndless, 0}, {0, -kEndless, kEndless}}},
        kShade);
    add_label(figure, panel.centre - panel.half_size + Vector2f(4, kLineHeight),
              tell("squash.behind"), kGrey, Figure::Align::left);
    if (kept) {
        const bool is_behind = (*kept)[0].z() > 0;
        const auto [fill, ink] =
            is_right ? std::pair(kGoodFill, kGood) : std::pair(kCubeFill, kGrey);
        add_area(figure, panel, *kept, is_behind ? kBadFill : fill);
        // On the same side of the camera as the region.
        const Vector2f offset(is_behind ? 4 - panel.half_size.x() : 0, panel.half_size.y() - 6);
        add_label(figure, panel.centre + offset, tell("squash.kept"), is_behind ? kBad : ink,
                  is_behind ? Figure::Align::left : Figure::Align::centre);
    }
    const Vector2f eye = panel.place(Vector3f::Zero());
    add_line(figure, eye, eye + Vector2f(18, -8), kWhite, 2);
    add_line(figure, eye, eye + Vector2f(18, 8), kWhite, 2);
    add_line(figure, eye + Vector2f(18, -8), eye + Vector2f(18, 8), kWhite, 2);
    add_label(figure, eye + Vector2f(4, 28), tell("squash.camera"), kWhite);
}

void add_axes(Figure& figure, const Panel& panel, const Sight& sight) {
    const Vector2f origin = panel.place(Vector3f::Zero());
    const Vector2f low = panel.centre - panel.half_size;
    const Vector2f high = panel.centre + panel.half_size;
    add_line(figure, {low.x() + 4, origin.y()}, {high.x() - 4, origin.y()}, kFaint);
    add_line(figure, {origin.x(), low.y() + 4}, {origin.x(), high.y() - 4}, kFaint);
    add_label(figure, {high.x() - 4, origin.y() + 16}, std::string("-z"), kGrey,
              Figure::Align::right);
    add_label(figure, {origin.x() + 5, low.y() + 0.6F * kLineHeight},
              std::string(sight.is_from_above ? "x" : "y"), kGrey, Figure::Align::left);
}

Sight sight_of(const Sample& projection, const Eigen::Matrix4f& model_view, const ClipSpace& space,
               bool is_from_above) {
    const Eigen::Matrix4f swap =
        is_from_above ? frame_to_parent({.x = {0, 1, 0}, .y = {1, 0, 0}}) : scaling({1, 1, 1});
    const Eigen::Matrix4f swapped = swap * projection.matrix;
    Sight sight{is_from_above, swapped * swap, swap * model_view,
                true_frustum(projection.arguments, is_from_above),
                target_of(aimed_range(projection, space), is_from_above ? 1 : space.y_sign)};
    for (size_t i = 0; i < sight.landed.size(); ++i) {
        sight.landed[i] = transform_point(sight.projection, sight.frustum[i]);
    }
    return sight;
}

bool keeps_behind(const Sight& sight) {
    const std::optional<Outline> kept = kept_region(sight);
    return kept && (*kept)[0].z() > 0;
}

std::vector<Text> faults_in(const Sight& side, const Sight& above, const ClipSpace& space) {
    const auto is_lost = [](const Vector3f& corner) { return !corner.allFinite(); };
    if (std::ranges::any_of(side.landed, is_lost) || std::ranges::any_of(above.landed, is_lost)) {
        return {tell("squash.lost")};
    }
    std::vector<Text> faults;
    const float near_z = side.landed[0].z();
    const float far_z = side.landed[1].z();
    if (keeps_behind(side)) {
        faults.push_back(tell("squash.keeps_behind"));
    } else if (!is_close(near_z, side.target[0].z()) || !is_close(far_z, side.target[1].z())) {
        const Text due = tell("squash.due",
                              {short_number(side.target[0].z()), short_number(side.target[1].z())});
        faults.push_back(tell("squash.misses",
                              {short_number(near_z), short_number(far_z),
                               space.depths == ClipSpace().depths ? tell("squash.faces") : due}));
    }
    for (const Sight* sight : {&side, &above}) {
        const float edge = sight->landed[1].y();
        if (const float due = sight->target[1].y(); edge * due < 0) {
            faults.push_back(due < 0 ? tell("side.not_flipped") : tell(sight->words().flipped));
        }
        if (!is_close(std::abs(edge), 1)) {
            faults.push_back(
                tell(sight->words().size, {short_number(std::round(100 * std::abs(edge)))}));
        }
    }
    return faults;
}

/// Draws one way of looking into a column: before the projection, and below that after it.
void add_column(Figure& figure, const Sight& sight, const Mesh& scene, const Vector2f& upper_centre,
                const Vector2f& half_size, float progress, bool is_right) {
    Vector3f low(-1, -1, -1);
    Vector3f high(1, 1, 1);
    for (const Vector3f& corner : sight.landed) {
        for (int axis = 0; axis < 3 && corner.allFinite(); ++axis) {
            // Past this reach the cube would shrink to a dot; the rest piles up at the border.
            low[axis] = std::clamp(corner[axis], -12.0F, low[axis]);
            high[axis] = std::clamp(corner[axis], high[axis], 12.0F);
        }
    }
    const float reach = -sight.frustum[1].z();
    const Panel before = fit_panel(upper_centre, half_size, -1.15F * reach,
                                   keeps_behind(sight) ? reach : reach / 4, sight.frustum[1].y());
    const Panel after =
        fit_panel(upper_centre + Vector2f(0, 2 * half_size.y() + 1.5F * kLineHeight), half_size,
                  low.z() - 0.6F, high.z() + 0.6F, 1.15F * std::max(high.y(), -low.y()));
    for (const auto& [panel, when] :
         {std::pair(before, sight.words().before), {after, sight.words().after}}) {
        add_label(figure, panel.centre - half_size + Vector2f(4, -6), tell(when), kWhite,
                  Figure::Align::left);
        add_axes(figure, panel, sight);
    }
    add_camera_and_kept_region(figure, before, kept_region(sight), is_right);
    add_frustum_and_scene(figure, sight, scene,
                          [&](const Vector3f& point) { return before.place(point); });

    add_area(figure, after, sight.target, is_right ? kGoodFill : kCubeFill);
    const Vector2f below = after.place({0, -1, (sight.target[0].z() + sight.target[1].z()) / 2});
    add_label(
        figure,
        {below.x(), std::min(below.y() + 2 * kLineHeight, after.centre.y() + half_size.y() + 2)},
        sight.aims_at_cube() ? tell("squash.cube") : tell("squash.box"), is_right ? kGood : kGrey);
    add_frustum_and_scene(figure, sight, scene, [&](const Vector3f& point) {
        const Vector3f image = transform_point(sight.projection, point);
        const Vector2f start = before.place(point) - before.centre + after.centre;
        const Vector2f end = image.allFinite() ? after.place(image) : start;
        // Heights change before depths do: first the squash, then the slide into the cube.
        return interpolate_quadratic(start, Vector2f(start.x(), end.y()), end, progress);
    });
}

}  // namespace

Figure squash_view(const Sample& projection, const Mesh& scene, const Eigen::Matrix4f& model_view,
                   const ClipSpace& space, const SquashLayout& layout) {
    const auto [width, height, progress] = layout;
    Figure figure{width, height, {}, {}, {}};
    const Sight side = sight_of(projection, model_view, space, false);
    const Sight above = sight_of(projection, model_view, space, true);
    const std::vector<Text> faults = faults_in(side, above, space);
    const Text fits = side.aims_at_cube() ? tell("squash.fits") : tell("squash.fits_box");
    const std::vector<Text> verdict = faults.empty() ? std::vector{fits} : faults;
    const float verdict_top =
        static_cast<float>(height) -
        kLineHeight * (0.5F + static_cast<float>(std::max<size_t>(verdict.size(), 2)));
    const Vector2f half_size(std::max(1.0F, static_cast<float>(width) / 4 - 4),
                             std::max(1.0F, verdict_top - 4 * kLineHeight) / 4);
    const float middle = 2.5F * kLineHeight + half_size.y();

    add_label(figure, {8, kLineHeight}, describe_call(Function::projection, projection.arguments),
              kTop, Figure::Align::left);
    add_column(figure, side, scene, {static_cast<float>(width) / 4, middle}, half_size, progress,
               faults.empty());
    add_column(figure, above, scene, {static_cast<float>(width) * 3 / 4, middle}, half_size,
               progress, faults.empty());
    Vector2f at(8, verdict_top);
    for (const Text& line : verdict) {
        at.y() += kLineHeight;
        // It speaks of where the frustum lands, so it waits for that.
        add_label(figure, at, progress < 1 ? Text() : line, faults.empty() ? kGood : kBad,
                  Figure::Align::left);
    }
    return figure;
}

}  // namespace rasterlab::assignment1
