// Whatever a student's fill draws, it gets a verdict and never crashes the judge.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "assignment2/autograde/definition.hpp"
#include "assignment2/judge/assess.hpp"
#include "common/grader/pipeline/verdicts.hpp"
#include "tests/support/rounds.hpp"

namespace rasterlab::assignment2 {
namespace {

/// How a made-up fill departs from a right one. Each is rare, so that they come in small mixtures.
struct Oddities {
    explicit Oddities(std::mt19937& dice) {
        const auto now_and_then = [&](double usual, std::vector<double> odd) {
            return dice() % 5 == 0 ? odd[dice() % odd.size()] : usual;
        };
        shrinking = now_and_then(0, {-9, -1, 0.5, 2, 4, 6});
        radius = now_and_then(INFINITY, {0.6, 1, 2, 5});
        rim = now_and_then(INFINITY, {0.5, 1, 3});
        shift = now_and_then(0, {-0.5, 0.5, 3, 20});
        brightness = now_and_then(1, {0, 0.01, 0.5, 4, NAN});
        softness = now_and_then(0.001, {0.5, 1, 6});
        noise = now_and_then(0, {0.0003, 0.01, 0.9});
        odd_sheet = static_cast<int>(now_and_then(-1, {0, 1, 2, 3, 4, 5, 6, 7}));
    }

    double shrinking;
    /// It draws only so near the centroid, and only so near an edge.
    double radius;
    double rim;
    double shift;
    double brightness;
    double softness;
    /// The share of pixels that get any colour.
    double noise;
    /// This one of its pictures is missing, blank, or all one colour.
    int odd_sheet;
};

/// How far the point is within the shape, which may run either way round.
double clearance_in(const Shape& shape, Point point) {
    double least = INFINITY;
    double most = -INFINITY;
    for (size_t i = 0; i < 3; ++i) {
        const Point a = shape.corners[i];
        const Point b = shape.corners[(i + 1) % 3];
        const double left = ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) /
                            std::hypot(b.x - a.x, b.y - a.y);
        least = std::min(least, left);
        most = std::max(most, left);
    }
    return std::max(least, -most);
}

Picture odd_picture(const Oddities& odd, const Sheet& sheet, std::mt19937& dice) {
    std::vector<float> numbers(size_t{4} * sheet.width * sheet.height);
    for (int i = 0; i < sheet.width * sheet.height; ++i) {
        const Point centre = Pixel{i % sheet.width, i / sheet.width}.centre();
        const Point point = {centre.x + odd.shift, centre.y + odd.shift};
        const bool is_noise = static_cast<double>(dice() % 10000) < odd.noise * 10000;
        for (const Shape& shape : sheet.shapes) {
            const auto& [a, b, c] = shape.corners;
            const double inside = clearance_in(shape, point) - odd.shrinking;
            const double share = std::clamp(0.5 + inside / odd.softness, 0.0, 1.0);
            const bool is_drawn = share > 0 && inside < odd.rim &&
                                  std::hypot(point.x - (a.x + b.x + c.x) / 3,
                                             point.y - (a.y + b.y + c.y) / 3) < odd.radius;
            for (size_t k = 0; k < 3 && (is_drawn || is_noise); ++k) {
                numbers[4 * i + k] = static_cast<float>(
                    is_noise ? dice() % 256 : shape.colour[k] * share * odd.brightness);
            }
        }
    }
    return picture_of(sheet.width, sheet.height, numbers.data());
}

Work work_of(const Painter& paint) {
    return {.paint = paint, .measure_projection = [](std::uint32_t) {
                return matrices::Answer{{}, matrices::Outcome::missing};
            }};
}

TEST(RandomPictures, AlwaysGetAConsistentVerdict) {
    const Assignment assignment = definition();
    for (std::uint32_t seed = 0; seed < rounds(60); ++seed) {
        std::mt19937 dice(seed);
        const Oddities odd(dice);
        int sheets = 0;
        const Painter paint = [&](const Sheet& sheet) {
            Drawn drawn{odd_picture(odd, sheet, dice)};
            if (sheets++ == odd.odd_sheet && dice() % 3 == 0) {
                return Drawn{{}, {{}, std::string("it crashed")}};
            }
            if (sheets == odd.odd_sheet + 1) {
                std::ranges::fill(drawn.picture.colours, dice() % 2 == 0 ? Rgb() : kOrange);
            }
            return drawn;
        };
        Evidence evidence;
        ASSERT_NO_THROW(evidence = assess(work_of(paint), seed).evidence) << "seed " << seed;
        EXPECT_NO_THROW(require_consistent(assignment, evidence)) << "seed " << seed;
    }
}

TEST(RandomPictures, AFillThatLightsOnlyTheCentroidHasHoles) {
    std::mt19937 dice(1);
    Oddities odd(dice);
    odd.shrinking = odd.shift = odd.noise = 0;
    odd.brightness = 1;
    odd.softness = 0.001;
    odd.rim = INFINITY;
    odd.radius = 0.71;
    const Painter paint = [&](const Sheet& sheet) { return Drawn{odd_picture(odd, sheet, dice)}; };
    const Finding finding = assess(work_of(paint), 101).evidence.findings.at(0);
    EXPECT_EQ(finding.id, "coverage.wrong");
    EXPECT_NE(finding.measured.en.find("is black"), std::string::npos) << finding.measured.en;
}

}  // namespace
}  // namespace rasterlab::assignment2
