#pragma once

#include "common/grader/source/outline/queries.hpp"

/// The parts of a rasterizer, as told by its text. A part that is missed or mistaken only means a
/// guess that is not made, or that fails when it is tried.
namespace rasterlab::assignment2 {

using namespace outline;

/// A loop that counts from one value to another.
struct Counting {
    const Piece* loop;
    /// The counter's variable.
    const Piece* counter;
    const Piece* start;
    /// Such as `x < right`, and the `right` of that.
    const Piece* test;
    const Piece* limit;

    bool goes_up() const { return test->text.starts_with('<'); }
};

struct DepthTest {
    const Piece* comparison;
    /// Its side that is the new depth, and the element of a buffer that the other side is.
    const Piece* depth;
    const Piece* element;
};

struct ColourWrite {
    const Piece* statement;
    const Piece* colour;
    /// With `+=`, itself or in the function that it calls.
    bool adds;
};

struct Parts {
    std::vector<std::unique_ptr<Function>> functions;
    /// The body of each.
    Pieces bodies = {};
    std::vector<const Function*> inside_tests = {};
    Pieces inside_calls = {};
    /// Those over the bounding box, which start from no fixed number, and the others.
    std::vector<Counting> box_loops = {};
    std::vector<Counting> fixed_loops = {};
    std::vector<DepthTest> depth_tests = {};
    /// To the picture, and not to a buffer of samples.
    std::vector<ColourWrite> colour_writes = {};

    Pieces box_counters() const;
    /// The arguments of a call to an inside test, from the point's x on.
    Pieces point_given_to(const Piece& call) const;
    bool has_inside_call(const Piece& piece) const;
    /// The same, or in a function that it calls.
    bool leads_to_inside_call(const Piece& piece) const;
    /// Their origins, and what the callers give for the parameters among those.
    Pieces origins_with_callers(const Piece& piece) const;
    /// The x and the y of each point that is tested, where they are worked out.
    Pieces sample_coordinates() const;
    /// Those pieces, and the bodies of the student's functions that they call.
    Pieces with_helpers(Pieces pieces) const;
};

/// Leaves out the files that only hold a triangle, and the functions of the matrices.
Parts parts_of(const Sources& sources);

/// Whether its name, loosely spelled, has any of the words in it.
bool is_named_like(const Piece& piece, std::initializer_list<std::string_view> words);

/// Which of an inside test's parameters is the point's x. Its y is the next.
size_t place_of_point(const Function& test);

bool is_screen_size(const Piece& piece);

/// Of a buffer that outlasts the function, as in `depth_buf[i]` or `frame.depth(x, y)`.
bool is_element(const Piece& piece);
/// The name of that buffer.
std::string buffer_of(const Piece& element);
bool is_picture(const Piece& element);
bool is_own_colour(const Piece& piece);

}  // namespace rasterlab::assignment2
