#include "assignment2/judge/stages.hpp"

#include <algorithm>
#include <cmath>

#include "assignment2/judge/describe.hpp"

namespace rasterlab::assignment2 {
namespace {

Call asking_of(const Probe& probe, const std::vector<Point>& points) {
    Call call{{static_cast<float>(points.size())}, points.size()};
    add_numbers(with_depths(probe.shape()), call.arguments);
    for (const Point point : points) {
        call.arguments.push_back(static_cast<float>(point.x));
        call.arguments.push_back(static_cast<float>(point.y));
    }
    return call;
}

Call asking_of_tile(const Probe& probe, size_t tile) {
    std::vector<Point> centres;
    for (const Pixel pixel : pixels_of_tile(tile)) {
        centres.push_back(pixel.centre());
    }
    return asking_of(probe, centres);
}

bool is_misjudged(double clearance, bool says_inside) {
    return std::abs(clearance) > 0.02 && says_inside != (clearance > 0);
}

/// Whether it finds anything inside once the corners run clockwise.
bool knows_only_clockwise(const Caller& call, Probe probe) {
    std::swap(probe.bounds[0], probe.bounds[1]);
    const std::optional<RunEnd> run = call(kInsideFunction, {asking_of_tile(probe, 0)});
    return run && !run->results.empty() && has(run->results[0], 1.0F);
}

}  // namespace

bool misjudges(const Caller& call, const Spot& spot) {
    const std::vector<Point> points = Pattern{5, 0.25}.samples_of(spot.pixel);
    return std::ranges::any_of(spot.probes, [&](const Probe& probe) {
        if (!probe.shares_tile_with(spot.pixel)) {
            return false;
        }
        const std::optional<RunEnd> run = call(kInsideFunction, {asking_of(probe, points)});
        for (size_t i = 0; run && !run->results.empty() && i < points.size(); ++i) {
            if (is_misjudged(probe.clearance(points[i]), run->results[0][i] != 0)) {
                return true;
            }
        }
        return false;
    });
}

std::optional<Fault> judge_inside(const Caller& call, const Probes& probes) {
    std::vector<Call> calls;
    for (size_t tile = 0; tile < probes.size(); ++tile) {
        calls.push_back(asking_of_tile(probes[tile], tile));
    }
    const std::optional<RunEnd> run = call(kInsideFunction, calls);
    if (run && !run->failure.empty()) {
        return fault_of_run("inside", kInsideFunction, *run, {Skill::inside});
    }
    // Its answers, as the picture that they would give.
    Drawing drawing{probes, {kSheetSide, kSheetSide, std::vector<Rgb>(kSheetSide * kSheetSide)}};
    std::optional<Pixel> shown;
    size_t shown_tile = 0;
    double least = 1e9;
    size_t insides = 0;
    for (size_t tile = 0; tile < probes.size(); ++tile) {
        const std::vector<Pixel> pixels = pixels_of_tile(tile);
        for (size_t i = 0; i < pixels.size(); ++i) {
            const bool says_inside = run && run->results[tile][i] != 0;
            const double clearance = probes[tile].clearance(pixels[i].centre());
            drawing.picture.colours[pixels[i].y * kSheetSide + pixels[i].x] =
                says_inside ? kOrange : Rgb();
            insides += says_inside ? 1 : 0;
            const bool is_wrong = is_misjudged(clearance, says_inside);
            // About a pixel from the edge is plainly wrong, and still has the edge in view.
            const double from_one_pixel = std::abs(std::abs(clearance) - 1);
            if (is_wrong && from_one_pixel < least) {
                least = from_one_pixel;
                shown = pixels[i];
                shown_tile = tile;
            }
        }
    }
    if (!shown) {
        return std::nullopt;
    }
    const bool is_reversed = insides == 0 && knows_only_clockwise(call, probes[0]);
    const bool never_varies = insides == 0 || insides == drawing.picture.colours.size();
    const bool said = drawing.picture.is_lit(*shown);
    const std::vector<Text> answer = {std::string(said ? "true" : "false")};
    const std::string point = describe_point(shown->centre());
    const std::string asked = std::string(kInsideFunction) + point.substr(0, point.size() - 1) +
                              ", {" + describe_corners(probes[shown_tile].shape()) + "})";
    Finding finding{"inside.wrong",
                    asked,
                    tell("inside.wrong.measured", answer),
                    said ? tell("inside.due.outside") : tell("inside.due.inside"),
                    tell("inside.wrong.hint"),
                    kInsideFunction};
    if (is_reversed) {
        finding.hint = tell("inside.wrong.reversed");
    } else if (never_varies) {
        finding.id = "inside.not_implemented";
        finding.does_nothing = true;
        finding.measured = tell("inside.not_implemented.measured", answer);
        finding.hint = tell("inside.not_implemented.hint");
    }
    return Fault{finding,
                 {Skill::inside},
                 proof_of(drawing, *shown, kCentres, kCentres),
                 finding.id,
                 Spot{probes, *shown, {kCentres}}};
}

}  // namespace rasterlab::assignment2
