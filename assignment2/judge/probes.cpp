#include "assignment2/judge/probes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace rasterlab::assignment2 {
namespace {

/// As far away as the scene's two triangles, so that a depth test that works there works here.
constexpr double kNear = 1 / 7.0;
constexpr double kFar = 1 / 10.0;
/// A distance that is a power of two keeps whole coordinates whole.
constexpr double kBetween = 1 / 8.0;

double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

Point direction(double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {std::cos(radians), std::sin(radians)};
}

Bound bound_around(Point centre, double degrees, double radius) {
    return {direction(degrees), dot(direction(degrees), centre) + radius};
}

Point meeting_point(const Bound& a, const Bound& b) {
    const double determinant = a.outwards.x * b.outwards.y - a.outwards.y * b.outwards.x;
    return {(a.reach * b.outwards.y - b.reach * a.outwards.y) / determinant,
            (b.reach * a.outwards.x - a.reach * b.outwards.x) / determinant};
}

Probe equilateral(Point centre, double degrees, double radius, Rgb colour, double nearness) {
    return {{bound_around(centre, degrees, radius), bound_around(centre, degrees + 120, radius),
             bound_around(centre, degrees + 240, radius)},
            colour,
            nearness};
}

Point centre_of_tile(size_t tile) {
    return {(tile % 2 == 0 ? 0.5 : 1.5) * kTileSide, (tile < 2 ? 0.5 : 1.5) * kTileSide};
}

struct Dice {
    std::mt19937 engine;

    /// The standard distributions differ between libraries; the engine's own numbers do not.
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine() % 10000) / 10000;
    }
};

/// The edge along the box takes in `fraction` of the last row or column.
Probes lone_probes(double fraction, Dice& dice) {
    Probes probes;
    for (size_t tile = 0; tile < 4; ++tile) {
        const Point centre = centre_of_tile(tile);
        const double side = 90.0 * static_cast<double>(tile);
        Probe probe{{bound_around(centre, side + dice.between(-0.2, 0.2), 4 + fraction),
                     bound_around(centre, side + dice.between(114, 119), dice.between(4.8, 5.6)),
                     bound_around(centre, side + dice.between(241, 246), dice.between(4.8, 5.6))},
                    kOrange,
                    kNear};
        // Code that finds the box may depend on which corner comes first.
        std::rotate(probe.bounds.begin(), probe.bounds.begin() + (tile + (fraction < 0.5)) % 3,
                    probe.bounds.end());
        probes.push_back(probe);
    }
    return probes;
}

/// The long edge is a diagonal of the box.
Probes obtuse_probes(Dice& dice) {
    constexpr double kRadius = 2.6;
    Probes probes;
    for (size_t tile = 0; tile < 4; ++tile) {
        const Point centre = centre_of_tile(tile);
        const double degrees = 90.0 * static_cast<double>(tile) + dice.between(43, 47);
        Probe probe{
            {bound_around(centre, degrees, kRadius), bound_around(centre, degrees + 160, kRadius),
             bound_around(centre, degrees + 200, kRadius)},
            kOrange,
            kNear};
        std::rotate(probe.bounds.begin(), probe.bounds.begin() + tile % 3, probe.bounds.end());
        probes.push_back(probe);
    }
    return probes;
}

Probes overlapping_probes(Dice& dice) {
    Probes probes;
    const double degrees = dice.between(5, 25);
    for (size_t tile = 0; tile < 2; ++tile) {
        const Probe front = equilateral(centre_of_tile(tile), degrees + 53, 4.7, kOrange, kNear);
        const Probe back = equilateral(centre_of_tile(tile), degrees, 6.6, kBlue, kFar);
        probes.push_back(tile == 0 ? front : back);
        probes.push_back(tile == 0 ? back : front);
    }
    // Each is the other's mirror image, so they cross on the mirror by any way of interpolating.
    for (size_t tile = 2; tile < 4; ++tile) {
        const double turned = degrees + (tile == 2 ? 70 : 160);
        const Point centre = centre_of_tile(tile);
        for (const double sign : {1, -1}) {
            Probe probe = equilateral(centre, turned, 6.6, sign > 0 ? kOrange : kBlue, 0);
            const double steepness = sign * (kNear - kFar) / 24;
            probe.slope = {steepness * direction(turned + 90).x,
                           steepness * direction(turned + 90).y};
            probe.nearness = (kNear + kFar) / 2 - dot(probe.slope, centre);
            // The weight of the corner on the mirror makes no difference, so it is another in each
            // tile.
            std::rotate(probe.bounds.begin(), probe.bounds.begin() + tile % 2, probe.bounds.end());
            probes.push_back(probe);
        }
    }
    return probes;
}

Probes hidden_probes(Dice& dice) {
    const double degrees = dice.between(5, 25);
    const auto front = [&](size_t tile) {
        return equilateral(centre_of_tile(tile), degrees, 6.8, kOrange, kNear);
    };
    const auto back = [&](size_t tile) {
        return equilateral(centre_of_tile(tile), degrees + 20, 3.4, kBlue, kFar);
    };
    return {front(0), back(0), back(1), front(1)};
}

/// The two halves of a square whose sides are 18 pixels.
void add_halves(Point centre, double degrees, Probes& probes) {
    for (const double turn : {degrees, degrees + 180}) {
        probes.push_back({{bound_around(centre, turn, 9), bound_around(centre, turn + 135, 0),
                           bound_around(centre, turn + 270, 9)},
                          turn == degrees ? kOrange : kBlue,
                          kBetween});
    }
}

Probes meeting_probes(Dice& dice) {
    Probes probes;
    add_halves({centre_of_tile(0).x + 0.3, centre_of_tile(0).y}, dice.between(12, 33), probes);
    add_halves(centre_of_tile(1), 0, probes);
    probes.push_back(equilateral(centre_of_tile(2), dice.between(5, 25), 6, kOrange, kNear));
    std::swap(probes.back().bounds[0], probes.back().bounds[1]);
    return probes;
}

}  // namespace

double Bound::clearance(Point point) const {
    return reach - dot(outwards, point);
}

double Probe::clearance(Point point) const {
    return std::min(
        {bounds[0].clearance(point), bounds[1].clearance(point), bounds[2].clearance(point)});
}

double Probe::nearness_at(Point point) const {
    return nearness + dot(slope, point);
}

Shape Probe::shape() const {
    Shape shape{{}, {}, colour};
    for (size_t i = 0; i < 3; ++i) {
        shape.corners[i] = meeting_point(bounds[i], bounds[(i + 1) % 3]);
        shape.distances[i] = 1 / nearness_at(shape.corners[i]);
    }
    return shape;
}

bool Probe::shares_tile_with(Pixel pixel) const {
    const Point corner = meeting_point(bounds[0], bounds[1]);
    return (corner.x < kTileSide) == (pixel.x < kTileSide) &&
           (corner.y < kTileSide) == (pixel.y < kTileSide);
}

std::optional<Pixel> hole_in(const Drawing& drawing) {
    for (int i = 0; i < kSheetSide * kSheetSide; ++i) {
        const Pixel pixel{i % kSheetSide, i / kSheetSide};
        const auto covers = [&](const Probe& probe) {
            return probe.clearance(pixel.centre()) > kDeep;
        };
        if (!drawing.picture.is_lit(pixel) && std::ranges::any_of(drawing.probes, covers)) {
            return pixel;
        }
    }
    return std::nullopt;
}

Sheet sheet_of(const Probes& probes) {
    Sheet sheet{kSheetSide, kSheetSide, {}};
    for (const Probe& probe : probes) {
        sheet.shapes.push_back(probe.shape());
    }
    return sheet;
}

std::vector<Pixel> pixels_of_tile(size_t tile) {
    const Pixel first{tile % 2 == 0 ? 0 : kTileSide, tile < 2 ? 0 : kTileSide};
    std::vector<Pixel> pixels(kTileSide * kTileSide);
    for (int i = 0; i < kTileSide * kTileSide; ++i) {
        pixels[i] = {first.x + i % kTileSide, first.y + i / kTileSide};
    }
    return pixels;
}

ProbeSet make_probes(std::uint32_t seed) {
    Dice dice{std::mt19937(seed)};
    // The first takes in every sample of that row, and the second only the nearer two of four.
    ProbeSet set{{lone_probes(0.9, dice), lone_probes(0.37, dice)},
                 overlapping_probes(dice),
                 hidden_probes(dice),
                 meeting_probes(dice),
                 {}};
    for (const Point centre :
         {Point{1, 20}, Point{kSheetSide - 1, 44}, Point{40, 1}, Point{24, kSheetSide - 1}}) {
        set.off_screen.push_back(equilateral(centre, 17, 4, kOrange, kNear));
    }
    set.landmark = {equilateral(kLandmark, 25, 3, kOrange, kNear)};
    set.obtuse = obtuse_probes(dice);
    return set;
}

}  // namespace rasterlab::assignment2
