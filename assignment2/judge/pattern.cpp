#include "assignment2/judge/pattern.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace rasterlab::assignment2 {
namespace {

constexpr double kTooClose = 0.02;

std::vector<Pattern> known_patterns() {
    std::vector<Pattern> patterns;
    for (const double x : {0.0, -0.5, 0.5, -0.25, 0.25, -1.0, 1.0, -1.5, 1.5}) {
        for (const double y : {0.0, -0.5, 0.5, -0.25, 0.25, -1.0, 1.0, -1.5, 1.5}) {
            for (const Pattern& grid : {kCentres, kQuarters, Pattern{2, 1}, Pattern{2, 1 / 3.0},
                                        Pattern{2, 0.25}, Pattern{3, 0.25}, Pattern{4, 0.25}}) {
                patterns.push_back({grid.side, grid.step, {x, y}});
            }
        }
    }
    for (int side = 3; side <= 8; ++side) {
        patterns.push_back({side, 1.0 / side});
    }
    return patterns;
}

double covered_share(const Probe& probe, Pixel pixel, const Pattern& pattern) {
    const int count = pattern.side * pattern.side;
    int covered = 0;
    for (int i = 0; i < count; ++i) {
        covered += probe.clearance(pattern.sample_of(pixel, i)) > 0 ? 1 : 0;
    }
    return 1.0 * covered / count;
}

/// The way out of the probe from beside the nearest of its edges.
Point outwards_at(const Probe& probe, Point point) {
    const auto is_nearer = [&](const Bound& a, const Bound& b) {
        return a.clearance(point) < b.clearance(point);
    };
    return std::ranges::min_element(probe.bounds, is_nearer)->outwards;
}

}  // namespace

std::optional<double> due_share(const Probe& probe, Pixel pixel, const Pattern& pattern) {
    for (int i = 0; i < pattern.side * pattern.side; ++i) {
        if (std::abs(probe.clearance(pattern.sample_of(pixel, i))) < kTooClose) {
            return std::nullopt;
        }
    }
    return covered_share(probe, pixel, pattern);
}

bool Reading::disagrees_with(const Pattern& pattern) const {
    return std::abs(due_share(*probe, pixel, pattern).value_or(share) - share) > 0.03;
}

std::optional<Pattern> find_pattern(const std::vector<Reading>& edges, size_t allowed) {
    std::optional<Pattern> best;
    size_t fewest = allowed + 1;
    for (const Pattern& pattern : known_patterns()) {
        size_t exceptions = 0;
        for (size_t i = 0; i < edges.size() && exceptions < fewest; ++i) {
            exceptions += edges[i].disagrees_with(pattern) ? 1 : 0;
        }
        if (exceptions < fewest) {
            best = pattern;
            fewest = exceptions;
        }
    }
    return best;
}

std::optional<Pattern> find_wide_pattern(const std::vector<Reading>& readings) {
    constexpr int kQuarterPixels = 32;
    for (int first = -kQuarterPixels; first < kQuarterPixels; ++first) {
        for (int second = first + 1; second <= kQuarterPixels; ++second) {
            const double shift = (first + second) / 8.0 - 0.5;
            const Pattern pattern{2, (second - first) / 4.0, {shift, shift}};
            if (std::ranges::none_of(
                    readings, [&](const Reading& one) { return one.disagrees_with(pattern); })) {
                return pattern;
            }
        }
    }
    return std::nullopt;
}

const Reading* off_by_a_hair(const std::vector<Reading>& edges) {
    constexpr double kHair = 0.1;
    std::vector<const Reading*> odd;
    size_t too_bright = 0;
    for (const Reading& reading : edges) {
        if (!reading.disagrees_with(kQuarters)) {
            continue;
        }
        const double surplus =
            reading.share - covered_share(*reading.probe, reading.pixel, kQuarters);
        const auto near_edge =
            std::ranges::count_if(kQuarters.samples_of(reading.pixel), [&](Point sample) {
                const double wrong_side = reading.probe->clearance(sample) * (surplus > 0 ? -1 : 1);
                return wrong_side > -kTooClose && wrong_side < kHair;
            });
        if (std::abs(std::remainder(surplus, 0.25)) > 0.02 ||
            std::lround(4 * std::abs(surplus)) > near_edge) {
            return nullptr;
        }
        odd.push_back(&reading);
        too_bright += surplus > 0 ? 1 : 0;
    }
    // A grid of another size errs both ways.
    return odd.size() > 4 && (too_bright == 0 || too_bright == odd.size()) ? odd[0] : nullptr;
}

double missing_share(const std::vector<Reading>& readings) {
    double drawn = 0;
    double area = 0;
    for (const Reading& reading : readings) {
        drawn += reading.share;
        area += covered_share(*reading.probe, reading.pixel, {6, 1 / 6.0});
    }
    return area > 0 ? 1 - drawn / area : 0;
}

bool is_fair_sampling(const std::vector<Reading>& edges) {
    double squared_error = 0;
    double growth = 0;
    Point drift;
    double crossed = 0;
    std::set<long> shades;
    for (const Reading& reading : edges) {
        const double area = covered_share(*reading.probe, reading.pixel, {12, 1 / 12.0});
        const double error = reading.share - area;
        // Samples within the pixel can find nothing else where no edge crosses it.
        if (std::abs(reading.clearance()) > 0.75 && std::abs(error) > 0.03) {
            return false;
        }
        const Point outwards = outwards_at(*reading.probe, reading.pixel.centre());
        squared_error += error * error;
        growth += error;
        drift = {drift.x + error * outwards.x, drift.y + error * outwards.y};
        shades.insert(std::lround(8 * reading.share));
        crossed += area > 0 && area < 1 ? 1 : 0;
    }
    // Four different samples give five shades.
    return shades.size() >= 5 && squared_error < 0.035 * crossed &&
           std::abs(growth) < 0.05 * crossed && std::hypot(drift.x, drift.y) < 0.04 * crossed;
}

}  // namespace rasterlab::assignment2
