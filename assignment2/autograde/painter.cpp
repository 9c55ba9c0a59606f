#include "assignment2/autograde/painter.hpp"

#include <algorithm>
#include <cmath>

#include "assignment2/judge/fault.hpp"

namespace rasterlab::assignment2 {
namespace {

constexpr float kGreenDistance = 7;
constexpr float kBlueDistance = 10;

Eigen::Matrix4f product(const Eigen::Matrix4f& left, const Eigen::Matrix4f& right) {
    return left * right;
}

/// The z that the program's camera gives to each unit of a probe's distance. Probes then stand
/// where its own triangles do, even if it has moved the eye or looks along +z.
float z_per_distance(const OwnSetup& setup) {
    const Eigen::Matrix4f camera = product(setup.own.view, setup.own.model);
    float z = 0;
    for (int i = 0; i < 4; ++i) {
        z += camera(2, i) * setup.own_first_corner[i];
    }
    return std::abs(z) > 1 && std::abs(z) < 1000 ? z / kGreenDistance : -1;
}

Picture with_colours_swapped(Picture picture, bool swaps_red_and_blue) {
    for (Rgb& colour : picture.colours) {
        std::swap(colour[0], colour[swaps_red_and_blue ? 2 : 0]);
    }
    return picture;
}

/// Any mix of the probes' colours and black gives 0 for this, so it tells how much background there
/// is.
float tint_of(const Rgb& colour) {
    return colour[1] * kOrange[0] / kOrange[1] - colour[0] - colour[2];
}

Picture on_black(Picture picture, const Rgb& background) {
    const bool can_unmix = std::abs(tint_of(background)) > 5;
    for (Rgb& colour : picture.colours) {
        float share = 0;
        if (colour == background) {
            share = 1;
        } else if (can_unmix) {
            share = std::clamp(tint_of(colour) / tint_of(background), 0.0F, 1.0F);
        }
        for (size_t i = 0; i < 3; ++i) {
            colour[i] = std::max(0.0F, colour[i] - share * background[i]);
        }
    }
    return picture;
}

/// For a square canvas, whatever the shape of the program's own.
Transforms scene_transforms(const OwnSetup& setup, bool keeps_shape) {
    Transforms transforms = setup.own;
    for (int i = 0; i < 4 && !keeps_shape; ++i) {
        transforms.projection(0, i) *= setup.own_aspect;
    }
    return transforms;
}

Eigen::Matrix4f combined(const Transforms& transforms) {
    return product(product(transforms.projection, transforms.view), transforms.model);
}

}  // namespace

RunMain main_of(const Caller& call) {
    return [call](const Call& order) { return call(kFillFunction, {order}).value_or(RunEnd()); };
}

Drawn CoursePainter::operator()(const Sheet& sheet) const {
    const bool keeps_size = setup.way.keeps_size;
    if (sheet.width != sheet.height && (keeps_size || setup.own_aspect != 1)) {
        return {};
    }
    const int width = keeps_size ? setup.width : sheet.width;
    const int height = keeps_size ? setup.height : sheet.height;
    const wire::Window window{(width - sheet.width) / 2, (height - sheet.height) / 2, sheet.width,
                              sheet.height};
    const Eigen::Matrix4f identity = Eigen::Matrix4f::Identity();
    Scene scene{width, height, window, {identity, identity, identity}, {}};
    Eigen::Matrix4f& projection = scene.transforms.projection;
    for (int entry = 0; entry < 4; ++entry) {
        projection(2 + entry / 2, 2 + entry % 2) = depth_rows(2 + entry / 2, 2 + entry % 2);
    }
    const Eigen::Matrix4f own = combined(setup.own);
    const float z_scale = z_per_distance(setup);
    for (const Shape& shape : sheet.shapes) {
        SceneTriangle& triangle = scene.triangles.emplace_back(SceneTriangle{{}, shape.colour});
        for (size_t i = 0; i < 3; ++i) {
            const auto z = static_cast<float>(shape.distances[i] * z_scale);
            const double w = projection(3, 2) * z + projection(3, 3);
            const Point corner = shape.corners[i];
            triangle.corners[i] = {
                static_cast<float>(w * (2 * (corner.x + window.left) / width - 1)),
                static_cast<float>(w * (2 * (corner.y + window.bottom) / height - 1)), z};
        }
        // An inside test need only know the winding that its own program gives it.
        if (own(0, 0) * own(1, 1) < own(0, 1) * own(1, 0)) {
            std::swap(triangle.corners[1], triangle.corners[2]);
        }
    }
    if (sheet.is_second_frame) {
        Eigen::Matrix4f shift = identity;
        shift(0, 3) = 2.0F * kEarlierShift / width;
        shift(1, 3) = 2.0F * kEarlierShift / height;
        scene.earlier = product(shift, projection);
    }
    scene.is_scored = sheet.is_scored;
    Drawn drawn = draw_through_main(main_of(call), setup.way, scene);
    drawn.picture = put_back(
        on_black(with_colours_swapped(drawn.picture, swaps_red_and_blue), background), flip);
    return drawn;
}

void CoursePainter::calibrate(const Probes& landmark) {
    const Picture raw = (*this)(sheet_of(landmark)).picture;
    const Rgb corner = raw.at({0, 0});
    float red_over_blue = 0;
    for (const Rgb& colour : raw.colours) {
        red_over_blue += colour == corner ? 0 : colour[0] - colour[2];
    }
    swaps_red_and_blue = red_over_blue < 0;
    background = with_colours_swapped(raw, swaps_red_and_blue).at({0, 0});
    // Only a flip can make up for a projection. Any other way is left for the judge to find.
    const Placement found = placement_of((*this)(sheet_of(landmark)).picture);
    flip = found <= Placement::turned ? found : Placement::right;
}

Drawn CoursePainter::draw_scene(const SceneRequest& request) const {
    const bool keeps_size = setup.way.keeps_size;
    const int width = keeps_size ? setup.width : request.side;
    const int height = keeps_size ? setup.height : request.side;
    if (!scene_on_screen(world_to_clip(), request.side)) {
        return {{}, {{}, tell("scene.nowhere")}};
    }
    const size_t first = request.is_swapped ? 1 : 0;
    Drawn drawn = draw_through_main(main_of(call), setup.way,
                                    {width,
                                     height,
                                     {0, 0, width, height},
                                     scene_transforms(setup, keeps_size),
                                     {kScene[first], kScene[1 - first]},
                                     {},
                                     request.wants_depths,
                                     false});
    drawn.picture = with_colours_swapped(drawn.picture, swaps_red_and_blue);
    return drawn;
}

Eigen::Matrix4f CoursePainter::world_to_clip() const {
    Eigen::Matrix4f matrix = combined(scene_transforms(setup, false));
    for (int i = 0; i < 4; ++i) {
        matrix(0, i) *= flip == Placement::mirrored || flip == Placement::turned ? -1 : 1;
        matrix(1, i) *= flip == Placement::upside_down || flip == Placement::turned ? -1 : 1;
    }
    return matrix;
}

std::vector<Eigen::Matrix4f> depth_rows_for(const OwnSetup& setup) {
    const Eigen::Matrix4f& own = setup.own.projection;
    const float z_scale = z_per_distance(setup);
    const auto w_at = [&](float distance) { return own(3, 2) * distance * z_scale + own(3, 3); };
    const auto depth_at = [&](float distance) {
        return (own(2, 2) * distance * z_scale + own(2, 3)) / w_at(distance);
    };
    const float gap = std::abs(depth_at(kGreenDistance) - depth_at(kBlueDistance));
    if (own(3, 2) != 0 && w_at(5) * w_at(20) > 0 && std::isfinite(gap) &&
        gap > 2e-5F * (1 + std::abs(depth_at(kGreenDistance)))) {
        return {own};
    }
    std::vector<Eigen::Matrix4f> both;
    for (const float sign : {1.0F, -1.0F}) {
        Eigen::Matrix4f& rows = both.emplace_back(Eigen::Matrix4f::Identity());
        // Depth is then sign * (1 - 0.2 / distance), much as the scene's own planes make it.
        rows(2, 2) = sign / z_scale;
        rows(2, 3) = -0.2F * sign;
        rows(3, 2) = 1 / z_scale;
        rows(3, 3) = 0;
    }
    return both;
}

}  // namespace rasterlab::assignment2
