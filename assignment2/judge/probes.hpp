#pragma once

#include <cstdint>
#include <optional>

#include "assignment2/judge/scene.hpp"

/// The triangles that the judge asks for. Each is made from three lines and a plane, and its
/// corners are worked out from those. So the judge knows what it covers without holding an inside
/// test.
namespace rasterlab::assignment2 {

/// A sheet is four tiles.
constexpr int kTileSide = kSheetSide / 2;

/// Red tells how much of a pixel is the one, and blue how much is the other.
constexpr Rgb kOrange = {240, 144, 0};
constexpr Rgb kBlue = {0, 144, 240};

/// A pixel whose centre is this far within a triangle is covered, however it is sampled.
constexpr double kDeep = 2;

/// Samples that share places in a buffer smear shades this far outside a triangle.
constexpr double kSmear = 5;

constexpr Point kLandmark = {24, 50};

/// The side of a line that lies no further than `reach` along the unit vector `outwards`.
struct Bound {
    Point outwards;
    double reach;

    /// How far the point is on that side.
    double clearance(Point point) const;
};

struct Probe {
    /// Counter-clockwise, unless the probe is meant not to be.
    std::array<Bound, 3> bounds;
    Rgb colour;
    /// One over its distance is `nearness` at the origin, and grows by `slope` with each pixel.
    double nearness;
    Point slope = {};

    /// How far the point is within it. Negative outside.
    double clearance(Point point) const;
    double nearness_at(Point point) const;
    Shape shape() const;
    bool shares_tile_with(Pixel pixel) const;
};

using Probes = std::vector<Probe>;

/// Probes, and what a student's code made of them.
struct Drawing {
    Probes probes;
    Picture picture;
    /// The first of each tile's two probes drawn alone, and then the second. Only where lone
    /// triangles come out wrong, so that what they lack is not blamed on their meeting.
    std::vector<Picture> layers = {};
};

/// A black pixel that is well within one of the probes, if there is any.
std::optional<Pixel> hole_in(const Drawing& drawing);

Sheet sheet_of(const Probes& probes);

/// The pixels of one of a sheet's four tiles.
std::vector<Pixel> pixels_of_tile(size_t tile);

/// A seed gives the same probes on every platform.
struct ProbeSet {
    /// One triangle in each tile. One edge of each runs along a side of its bounding box.
    std::array<Probes, 2> alone;
    /// Two in each tile. An orange one in front of a blue one, drawn first and then drawn last;
    /// and in the other two tiles, a pair that pass through each other.
    Probes overlapping;
    /// As the first two tiles of that, but the one in front is the larger.
    Probes hidden;
    /// Two that share an edge; two whose shared edge runs through samples; and a clockwise one.
    Probes meeting;
    /// Each hangs over one side of the sheet.
    Probes off_screen;
    /// One, so placed that no two ways of misplacing a picture put it in the same spot.
    Probes landmark = {};
    /// One in each tile, with an obtuse corner that lies well within its bounding box.
    Probes obtuse = {};
};

ProbeSet make_probes(std::uint32_t seed);

}  // namespace rasterlab::assignment2
