#pragma once

#include <array>
#include <cstddef>

/// What passes between the grader and a `main` in the course's layout, within a call's floats.
namespace rasterlab::wire {

/// Column by column.
using Matrix = std::array<float, 16>;

struct Matrices {
    Matrix model;
    Matrix view;
    Matrix projection;
};

/// In pixels, from the picture's bottom left corner.
struct Window {
    int left;
    int bottom;
    int width;
    int height;
};

/// Its triangles follow it, each as three corners and a colour.
struct Order {
    bool has_file_argument;
    /// Which of the pictures that `main` shows or writes to take, counted from 0.
    int picture;
    /// Of the canvas. With 0, it stays as `main` makes it.
    int width;
    int height;
    /// The part of the picture to send back.
    Window window;
    /// Otherwise `main` keeps its own.
    bool has_matrices;
    Matrices matrices;
    /// The picture is then taken from the frame after one that was drawn with `earlier`.
    bool is_second_frame;
    Matrix earlier;
    bool wants_depths;
    int triangles;
};

/// The window's pixels follow it, bottom row first, each as red, green, blue and depth.
struct Report {
    /// Both are 0 if there was no picture, or if it was not of the order's triangles.
    int width;
    int height;
    /// The first two numbers that `main` gave to its rasterizer.
    std::array<int, 2> own_sides;
    Matrices own_matrices;
    std::array<float, 3> own_first_corner;
};

template <typename Record>
constexpr std::size_t kFloatsOf = sizeof(Record) / sizeof(float);

}  // namespace rasterlab::wire
