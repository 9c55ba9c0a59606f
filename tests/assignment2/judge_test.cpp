// The judge, on a rasterizer whose habits are switches, with many seeds.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "assignment2/judge/fill.hpp"

namespace rasterlab::assignment2 {
namespace {

struct Habits {
    std::vector<Point> samples = {{0.5, 0.5}};
    /// Rows and columns left off the top and the right of the box.
    int box_short_by = 0;
    double depth_sign = 1;
    bool tests_depth = true;
    bool interpolates = true;
    /// A pixel is the triangle's share of it, mixed with black.
    bool forgets_others = false;
};

/// Its weights at the point, by areas.
std::array<double, 3> weights_at(const Shape& shape, Point point) {
    std::array<double, 3> weights{};
    for (size_t i = 0; i < 3; ++i) {
        const Point a = shape.corners[(i + 1) % 3];
        const Point b = shape.corners[(i + 2) % 3];
        weights[i] = (a.x - point.x) * (b.y - point.y) - (a.y - point.y) * (b.x - point.x);
    }
    const double whole = weights[0] + weights[1] + weights[2];
    return {weights[0] / whole, weights[1] / whole, weights[2] / whole};
}

Rgb paint_pixel(const Habits& habits, const Sheet& sheet, Pixel pixel) {
    std::vector<std::pair<double, const Shape*>> seen(habits.samples.size(), {1e9, nullptr});
    const Shape* last = nullptr;
    for (const Shape& shape : sheet.shapes) {
        const auto& [a, b, c] = shape.corners;
        if (pixel.x + habits.box_short_by > std::max({a.x, b.x, c.x}) ||
            pixel.y + habits.box_short_by > std::max({a.y, b.y, c.y})) {
            continue;
        }
        for (size_t i = 0; i < seen.size(); ++i) {
            const auto [u, v, w] =
                weights_at(shape, {pixel.x + habits.samples[i].x, pixel.y + habits.samples[i].y});
            const auto& [p, q, r] = shape.distances;
            const double depth =
                -habits.depth_sign * (habits.interpolates ? u / p + v / q + w / r : 1 / p);
            if (std::min({u, v, w}) >= -1e-9 && (!habits.tests_depth || depth < seen[i].first)) {
                seen[i] = {depth, last = &shape};
            }
        }
    }
    Rgb colour = {};
    for (const auto& [depth, shape] : seen) {
        for (size_t i = 0; shape != nullptr && (shape == last || !habits.forgets_others) && i < 3;
             ++i) {
            colour[i] += shape->colour[i] / static_cast<float>(seen.size());
        }
    }
    return colour;
}

using Ids = std::set<std::string>;

void expect_findings(const Habits& habits, const Ids& due) {
    const Painter paint = [&](const Sheet& sheet) {
        Picture picture{sheet.width, sheet.height};
        for (int i = 0; i < sheet.width * sheet.height; ++i) {
            picture.colours.push_back(
                paint_pixel(habits, sheet, {i % sheet.width, i / sheet.width}));
        }
        return Drawn{picture};
    };
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        Ids found;
        for (const Fault& fault : judge_fill(paint, make_probes(seed)).faults) {
            found.insert(fault.finding.id);
            EXPECT_TRUE(fault.proof.has_value());
        }
        EXPECT_EQ(found, due) << "seed " << seed;
    }
}

std::vector<Point> grid(int side, double first) {
    std::vector<Point> samples;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            samples.push_back({first + 1.0 * column / side, first + 1.0 * row / side});
        }
    }
    return samples;
}

const std::string kMissing = "supersampling.missing";

TEST(FillJudge, AcceptsAnyCentredSamples) {
    expect_findings({}, {kMissing});
    expect_findings({grid(2, 0.25)}, {});
    expect_findings({grid(3, 1 / 6.0)}, {});
    expect_findings({{{0.375, 0.125}, {0.875, 0.375}, {0.125, 0.625}, {0.625, 0.875}}}, {});
}

TEST(FillJudge, NamesEachFaultOnce) {
    expect_findings({{{0, 0}}}, {"coverage.corner_sampling", kMissing});
    expect_findings({.box_short_by = 1}, {"coverage.box_too_small", kMissing});
    expect_findings({.depth_sign = -1}, {"depth.far_wins", kMissing});
    expect_findings({.tests_depth = false}, {"depth.order_decides", kMissing});
    expect_findings({.interpolates = false}, {"depth.not_interpolated", kMissing});
    expect_findings({grid(2, 0)}, {"supersampling.wrong_samples"});
    expect_findings({.samples = grid(2, 0.25), .forgets_others = true},
                    {"supersampling.dark_seam"});
}

TEST(FillJudge, NamesSeveralAtOnce) {
    expect_findings(
        {.samples = {{0, 0}}, .box_short_by = 1, .depth_sign = -1},
        {"coverage.corner_sampling", "coverage.box_too_small", "depth.far_wins", kMissing});
    expect_findings({.samples = grid(2, 0.25), .box_short_by = 1, .depth_sign = -1},
                    {"coverage.box_too_small", "depth.far_wins"});
}

TEST(Probes, KeepClearOfTheirTilesSidesAndRunCounterClockwise) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const ProbeSet set = make_probes(seed);
        for (const Probes& probes :
             {set.alone[0], set.alone[1], set.overlapping, set.hidden, set.obtuse}) {
            for (const Probe& probe : probes) {
                const auto [a, b, c] = probe.shape().corners;
                EXPECT_GT((b.x - a.x) * (c.y - a.y), (b.y - a.y) * (c.x - a.x));
                for (const double place : {a.x, a.y, b.x, b.y, c.x, c.y}) {
                    ASSERT_GT(std::abs(std::remainder(place, kTileSide)), 2) << "seed " << seed;
                }
            }
        }
    }
}

}  // namespace
}  // namespace rasterlab::assignment2
