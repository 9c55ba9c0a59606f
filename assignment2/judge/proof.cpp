#include "assignment2/judge/proof.hpp"
#include <algorithm>
#include "assignment2/judge/describe.hpp"
#include "assignment2/judge/messages.hpp"

namespace rasterlab::assignment2 {

Rgb due_colour(const Probes& probes, Pixel pixel, const Pattern& pattern) {
    Rgb mean = {};
    for (const Point sample : pattern.samples_of(pixel)) {
        const Probe* seen = nullptr;
        for (const Probe& probe : probes) {
            const bool is_in_front =
                seen == nullptr || probe.nearness_at(sample) > seen->nearness_at(sample);
            seen = is_in_front && probe.clearance(sample) > -1e-9 ? &probe : seen;
        }
        for (size_t i = 0; seen != nullptr && i < mean.size(); ++i) {
            mean[i] += seen->colour[i] / static_cast<float>(pattern.side * pattern.side);
        }
    }
    return mean;
}

Figure proof_of(const Drawing& drawing, Pixel focus, const std::optional<Pattern>& theirs,
                const Pattern& due) {
    constexpr Colour kWhite = {255, 255, 255};
    constexpr Colour kGrey = {170, 170, 170};
    constexpr int kReach = 3;
    constexpr int kCell = 40;
    constexpr float kPanel = (2 * kReach + 1) * kCell;
    const Lens left{focus, kReach, kReach, kCell, {20, 44}};
    const Lens right{focus, kReach, kReach, kCell, {kPanel + 80, 44}};
    Picture expected{kSheetSide, kSheetSide, std::vector<Rgb>(kSheetSide * kSheetSide)};
    for (const Pixel pixel : pixels_under(right)) {
        if (std::min(pixel.x, pixel.y) >= 0 && std::max(pixel.x, pixel.y) < kSheetSide) {
            expected.colours[pixel.y * kSheetSide + pixel.x] =
                due_colour(drawing.probes, pixel, due);
        }
    }
    Figure figure{.width = 660, .height = 390, .areas = {}, .lines = {}, .labels = {}};
    const std::vector<Shape> shapes = sheet_of(drawing.probes).shapes;
    magnify(figure, left, drawing.picture, shapes, theirs);
    magnify(figure, right, expected, shapes, due);
    const auto label = [&](float x, float y, const Text& text, Colour colour) {
        figure.labels.push_back({{x, y}, text, colour, Figure::Align::centre});
    };
    label(left.place.x + kPanel / 2, 24, say("label.actual"), kWhite);
    label(right.place.x + kPanel / 2, 24, say("label.expected"), kWhite);
    label(110, 368, tell("key.pixel", {describe_pixel(focus)}), kFocusColour);
    label(330, 368, tell("key.edges"), kEdgeColour);
    label(550, 368, tell("key.samples"), kGrey);
    return figure;
}

}  // namespace rasterlab::assignment2
