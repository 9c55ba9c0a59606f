#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/grader/source/source.hpp"

/// The little of C++ and Eigen in which matrices are written, as a tree that can be run and edited.
/// Nothing rests on its being read rightly: it must reproduce the compiled code's numbers before it
/// is searched, and a repair is compiled before it is shown.
namespace rasterlab::repair {

/// A node's place in `Program::nodes`.
using NodeId = int;
constexpr NodeId kNoNode = -1;

// clang-format off
enum class Op : std::uint8_t {
    none, add, subtract, multiply, divide, less, greater, at_most, at_least, equal, unequal, both, either,
    negate, deny,
    sin, cos, tan, asin, acos, atan, atan2, sqrt, abs, pow,
    x, y, z, w, index, block, top_left, linear, head, diagonal, row, column,
    transpose, inverse, norm, squared_norm, normalized, unit_orthogonal, dot, cross, homogeneous, as_diagonal, turn_about, itself,
    normalize, rotate, resize, transpose_in_place, set_identity, set_zero, identity, zero, unit_x, unit_y, unit_z
};
// clang-format on

enum class Kind : std::uint8_t {
    number,
    variable,
    /// In parentheses, or cast.
    group,
    unary,
    binary,
    /// a ? b : c
    choice,
    /// `op` is the arithmetic of += and the like, or none.
    assign,
    /// ++ or --
    step,
    /// Such as sin(x).
    math,
    /// Of a function, macro or global constant of the student's.
    call,
    /// Of its first child. Indexing is one too.
    method,
    /// Such as Matrix4f::Identity().
    constant,
    /// Such as Vector3f(a, b, c), or a list in braces.
    construct,
    /// first << a, b, c
    fill,

    // Those above are expressions, and these are statements.
    declare,
    /// Its children, one after another.
    block,
    branch,
    /// The start, the condition, the step and the body.
    loop,
    give,
    /// A statement that was not understood, such as printing.
    skipped,

    // Only edits make these.
    alias,
    /// A new statement, and then an old one.
    insertion,
    /// Statements that are printed as `spelling` has them.
    quotation,
    /// Two entries of a `fill`, in the place of one.
    splice
};

struct Shape {
    /// 0 for a number.
    int rows = 0;
    int columns = 0;
    bool is_integer = false;
    /// auto or MatrixXf, which take whatever they are given.
    bool is_open = false;
    /// Affine3f, which takes a 3 x 3 matrix as its corner.
    bool is_affine = false;
    /// AngleAxisf, which is kept as its matrix.
    bool is_turn = false;
    /// So is Quaternionf, but it makes another matrix of an axis that is not of length 1.
    bool is_quaternion = false;
};

/// Bytes of one source's text, end excluded.
struct Span {
    int file = -1;
    size_t begin = 0;
    size_t end = 0;
};

inline bool lies_in(const Span& inner, const Span& outer) {
    return inner.file == outer.file && inner.begin >= outer.begin && inner.end <= outer.end;
}

struct Node {
    Kind kind;
    Op op = Op::none;
    std::vector<NodeId> children = {};
    /// The variable that it names or declares, or the function that it calls.
    int target = 0;
    double number = 0;
    Shape shape = {};
    /// Of a node that an edit made, its name or digits.
    std::string spelling = {};
    /// None for a node that an edit made.
    Span span = {};
    NodeId parent = kNoNode;
};

struct Variable {
    std::string name;
    Shape shape;
    bool is_constant = false;
    bool is_reference = false;
    /// Where its name means it.
    Span scope = {};
    NodeId default_value = kNoNode;
};

struct Routine {
    std::string name;
    std::vector<int> parameters = {};
    /// A block, or for a macro or a constant an expression.
    NodeId body = kNoNode;
    Shape result = {.is_open = true};
    bool returns_nothing = false;
};

struct Program {
    Sources sources;
    std::vector<Node> nodes = {};
    std::vector<Variable> variables = {};
    std::vector<Routine> routines = {};

    const Node& operator[](NodeId id) const { return nodes[static_cast<size_t>(id)]; }
    std::string_view text(const Span& span) const {
        return std::string_view(sources[span.file]->code.text)
            .substr(span.begin, span.end - span.begin);
    }
};

constexpr size_t kMaxNodes = 20'000;
constexpr int kMaxNesting = 200;

}  // namespace rasterlab::repair
