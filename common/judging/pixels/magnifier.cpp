#include "common/judging/pixels/magnifier.hpp"

#include <algorithm>
#include <cmath>

namespace rasterlab::pixels {
namespace {

constexpr Colour kGridColour = {70, 70, 70};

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

}  // namespace

std::vector<Pixel> pixels_under(const Lens& lens) {
    std::vector<Pixel> pixels;
    for (int y = -lens.reach_y; y <= lens.reach_y; ++y) {
        for (int x = -lens.reach_x; x <= lens.reach_x; ++x) {
            pixels.push_back({lens.focus.x + x, lens.focus.y + y});
        }
    }
    return pixels;
}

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
            figure.areas.push_back({square_around(dot, size), {255, 255, 255}});
        }
    }
    for (const Shape& shape : shapes) {
        for (size_t i = 0; i < 3; ++i) {
            add_edge(figure, lens, shape.corners[i], shape.corners[(i + 1) % 3]);
        }
    }
    add_outline(figure, cell(lens.focus), kFocusColour, 2);
}

}  // namespace rasterlab::pixels
