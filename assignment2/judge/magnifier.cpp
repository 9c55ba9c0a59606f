#include "assignment2/judge/magnifier.hpp"

#include <algorithm>
#include <cmath>

#include "assignment2/judge/messages.hpp"

namespace rasterlab::assignment2 {
namespace {

constexpr Colour kWhite = {255, 255, 255};
constexpr Colour kGrey = {170, 170, 170};
constexpr Colour kGridColour = {70, 70, 70};
constexpr Colour kEdgeColour = {255, 70, 200};
constexpr Colour kFocusColour = {255, 235, 60};

Figure::Point in_figure(const Lens& lens, Point point) {
    return {
        lens.place.x + static_cast<float>((point.x - lens.focus.x + lens.reach_x) * lens.cell),
        lens.place.y + static_cast<float>((lens.focus.y + lens.reach_y + 1 - point.y) * lens.cell)};
}

std::vector<Figure::Point> square_around(Figure::Point centre, float half) {
    return {{centre.x - half, centre.y - half},
            {centre.x + half, centre.y - half},
            {centre.x + half, centre.y + half},
            {centre.x - half, centre.y + half}};
}

void add_outline(Figure& figure, const std::vector<Figure::Point>& corners, Colour colour,
                 int thickness) {
    for (size_t i = 0; i < corners.size(); ++i) {
        figure.lines.push_back({corners[i], corners[(i + 1) % corners.size()], colour, thickness});
    }
}

/// Only the part of it that is under the lens.
void add_edge(Figure& figure, const Lens& lens, Point from, Point to) {
    double enters = 0;
    double leaves = 1;
    const auto keep_within = [&](double start, double change, double middle, double reach) {
        const double one = (middle - reach - start) / change;
        const double other = (middle + reach - start) / change;
        enters = std::max(enters, std::min(one, other));
        leaves = std::min(leaves, std::max(one, other));
    };
    keep_within(from.x, to.x - from.x, lens.focus.centre().x, lens.reach_x + 0.5);
    keep_within(from.y, to.y - from.y, lens.focus.centre().y, lens.reach_y + 0.5);
    const auto along = [&](double part) {
        return in_figure(lens, {from.x + part * (to.x - from.x), from.y + part * (to.y - from.y)});
    };
    if (enters < leaves) {
        figure.lines.push_back({along(enters), along(leaves), kEdgeColour, 2});
    }
}

std::vector<Pixel> pixels_under(const Lens& lens) {
    std::vector<Pixel> pixels;
    for (int y = -lens.reach_y; y <= lens.reach_y; ++y) {
        for (int x = -lens.reach_x; x <= lens.reach_x; ++x) {
            pixels.push_back({lens.focus.x + x, lens.focus.y + y});
        }
    }
    return pixels;
}

}  // namespace

void magnify(Figure& figure, const Lens& lens, const Picture& picture,
             const std::vector<Shape>& shapes, const std::optional<Pattern>& samples) {
    const auto cell = [&](Pixel pixel) {
        return square_around(in_figure(lens, pixel.centre()), static_cast<float>(lens.cell) / 2);
    };
    for (const Pixel pixel : pixels_under(lens)) {
        figure.areas.push_back({cell(pixel), colour_of(picture.at(pixel))});
        add_outline(figure, cell(pixel), kGridColour, 1);
    }
    for (const Pixel pixel : samples ? pixels_under(lens) : std::vector<Pixel>()) {
        for (const Point sample : samples->samples_of(pixel)) {
            // White within black shows on any colour.
            const float size = samples->side * 12 <= lens.cell ? 2 : 1;
            const Figure::Point exact = in_figure(lens, sample);
            const Figure::Point dot = {std::round(exact.x), std::round(exact.y)};
            figure.areas.push_back({square_around(dot, size + 1), {}});
            figure.areas.push_back({square_around(dot, size), kWhite});
        }
    }
    for (const Shape& shape : shapes) {
        for (size_t i = 0; i < 3; ++i) {
            add_edge(figure, lens, shape.corners[i], shape.corners[(i + 1) % 3]);
        }
    }
    add_outline(figure, cell(lens.focus), kFocusColour, 2);
}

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
