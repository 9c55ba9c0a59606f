#pragma once

#include <vector>
#include "common/render/canvas.hpp"
#include "common/support/messages.hpp"

namespace rasterlab {

/// A picture in any colours, stored top row first. A `Canvas` has only a palette's.
struct ColourImage {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels = {};
};

/// A labelled diagram, kept as shapes so that a window and a web page can each draw it.
struct Figure {
    /// Pixels from the top left.
    struct Point {
        float x;
        float y;
    };
    struct Line {
        Point from;
        Point to;
        Colour colour;
        int thickness = 1;
    };
    struct Area {
        std::vector<Point> corners;
        Colour colour;
    };
    enum class Align { left, centre, right };
    struct Label {
        Point baseline;
        Text text;
        Colour colour;
        Align align = Align::left;
    };

    int width = 0;
    int height = 0;
    /// Drawn on black, in this order.
    std::vector<Area> areas;
    std::vector<Line> lines;
    std::vector<Label> labels;
};

std::string escape_html(const std::string& text);

std::string to_svg(const Figure& figure, Language language);

std::string to_svg(const ColourImage& image);

/// Each ink is a place in the palette.
std::string to_svg(const Canvas& canvas, const std::vector<Colour>& palette);

}  // namespace rasterlab
