#pragma once

#include <array>
#include <functional>

#include "common/judging/calls.hpp"
#include "common/judging/figure.hpp"

/// What is asked of a student's rasterizer, and what comes back.
namespace rasterlab::pixels {

/// In pixels, from the bottom left corner.
struct Point {
    double x = 0;
    double y = 0;
};

struct Pixel {
    int x = 0;
    int y = 0;

    Point centre() const { return {x + 0.5, y + 0.5}; }
};

/// Red, green and blue, from 0 to 255.
using Rgb = std::array<float, 3>;

struct Shape {
    std::array<Point, 3> corners;
    /// How far each corner is ahead of the camera.
    std::array<double, 3> distances;
    Rgb colour;
};

/// Before any transform.
struct SceneTriangle {
    std::array<std::array<float, 3>, 3> corners;
    Rgb colour;
};

/// Of the sheets that are judged. It is small, so that the slowest right code is quick.
constexpr int kSheetSide = 64;

/// Triangles to draw, in this order, on a cleared canvas.
struct Sheet {
    int width;
    int height;
    std::vector<Shape> shapes;
    /// It is a second frame. The first had the same shapes, `kEarlierShift` pixels up and right.
    bool is_second_frame = false;
    /// False if its picture is only shown, or only leads to a note.
    bool is_scored = true;
};

constexpr int kEarlierShift = 1;

/// Stored bottom row first.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<Rgb> colours = {};
    /// Smaller is nearer, and infinity is nothing. Empty if they are not known.
    std::vector<float> depths = {};

    /// Black outside the picture.
    Rgb at(Pixel pixel) const;
    bool is_lit(Pixel pixel) const;
};

/// From four numbers for each pixel, of which the last is its depth. Colours are brought into
/// range, as saving the picture would bring them.
Picture picture_of(int width, int height, const float* numbers);

Colour colour_of(const Rgb& rgb);
ColourImage image_of(const Picture& picture);
Picture picture_of(const ColourImage& image);

/// One of the pictures that a student's own `main` can be made to show.
struct Way {
    bool has_file_argument;
    int picture;
    /// A small canvas is many times quicker, but code may count on the size that `main` chose.
    bool keeps_size = false;
};

struct Drawn {
    /// Empty if the drawing failed, or if this program cannot be asked for such a sheet.
    Picture picture = {};
    /// Its `failure` is empty if the drawing returned.
    RunEnd end = {};

    bool has_picture() const { return !picture.colours.empty(); }
};

using Painter = std::function<Drawn(const Sheet&)>;

}  // namespace rasterlab::pixels
