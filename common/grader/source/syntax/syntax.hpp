#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "common/grader/source/source.hpp"
#include "common/support/text.hpp"

/// The little of C++ and Eigen in which matrices are written, as a tree that can be run and edited.
/// What is not read exactly as a compiler would read it is listed in `Program::unread`. The
/// grader's search may pass over that, since it first checks the tree against the compiled code's
/// numbers.
namespace rasterlab::repair {

/// A node's place in `Program::nodes`.
using NodeId = int;
constexpr NodeId kNoNode = -1;

constexpr size_t kMaxNodes = 20'000;
constexpr int kMaxNesting = 200;
constexpr size_t kMaxUnread = 50;

// clang-format off
enum class Op : std::uint8_t {
    none, add, subtract, multiply, divide, remainder, less, greater, at_most, at_least, equal, unequal, both, either,
    negate, deny,
    sin, cos, tan, asin, acos, atan, atan2, sqrt, abs, pow, exp, log, floor, ceil, round, hypot, fmod, copysign, min, max,
    sincos, swap,
    x, y, z, w, index, block, top_left, top_right, bottom_left, bottom_right, linear, head, tail, segment, diagonal, row, column,
    transpose, inverse, norm, squared_norm, normalized, unit_orthogonal, dot, cross, homogeneous, as_diagonal, turn_about,
    trace, determinant, is_zero, cast, itself,
    normalize, rotate, resize, transpose_in_place, set_identity, set_zero, identity, zero, unit_x, unit_y, unit_z, unit_w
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
    /// A string, a character or std::endl, whose value does not matter.
    text,

    // Those above are expressions, and these are statements.
    declare,
    /// Its children, one after another.
    block,
    branch,
    /// The start, the condition, the step and the body.
    loop,
    give,
    /// break and continue.
    leave_loop,
    next_round,
    /// Its children are worked out, and go nowhere.
    print,
    /// An assert. With no child it is a throw.
    demand,
    /// A statement that does nothing when run, or that was not understood.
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
    /// Of floats, and not of doubles.
    bool is_single = false;
    /// These two are integers as well.
    bool is_bool = false;
    bool is_unsigned = false;
    /// MatrixXf, which is open as well.
    bool is_dynamic = false;
    /// float[3], which is kept as a column.
    bool is_array = false;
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
    /// Its name, digits or opening bracket. A node that an edit made is printed from this.
    std::string spelling = {};
    /// None for a node that an edit made.
    Span span = {};
    NodeId parent = kNoNode;
    /// How many nodes deep it is, itself included.
    int height = 1;
};

struct Variable {
    std::string name;
    Shape shape;
    bool is_constant = false;
    bool is_reference = false;
    /// Where its name means it.
    Span scope = {};
    NodeId default_value = kNoNode;
    bool is_constexpr = false;
    bool is_static = false;
};

/// A function, a macro or a global variable.
struct Routine {
    enum class Sort { function, macro, global };
    std::string name;
    Sort sort = Sort::function;
    /// From its first token up to its body, or for a macro or a global variable only its name.
    Span heading = {};
    std::vector<int> parameters = {};
    /// A function's is a block, and the others' an expression.
    NodeId body = kNoNode;
    Shape result = {.is_open = true};
    bool returns_nothing = false;
    bool is_constexpr = false;
    /// A global variable that is not const.
    bool may_change = false;
    /// The names that a macro pastes in, apart from its parameters.
    std::set<std::string> free_names = {};
};

/// Something that is declared outside every function.
struct Global {
    enum class Role { function, prototype, variable, alias, macro, other };
    Role role;
    int file;
    /// The tokens at which its declaration and its name stand. A macro has its directive in both.
    size_t first;
    size_t name;
    /// The byte at which its name stands.
    size_t byte;
    /// It is in a class, or in a namespace that has a name.
    bool is_nested = false;
};

struct Unread {
    Span span;
    Text reason;
};

struct Program {
    /// Without what their conditional blocks leave out.
    Sources sources;
    std::vector<std::shared_ptr<const Source>> kept_sources = {};
    /// "using namespace std" is here as "std::", and "using std::cout" as "std::cout".
    std::multimap<std::string, Global, std::less<>> globals = {};
    /// Directives in a function's body that cannot be followed. They matter only if it is read.
    std::vector<Unread> unread_if_reached = {};

    std::vector<Node> nodes = {};
    std::vector<Variable> variables = {};
    std::vector<Routine> routines = {};
    std::vector<Unread> unread = {};

    /// It keeps the first `kMaxUnread`. One with no reason only follows from an earlier one.
    void add_unread(const Span& span, const Text& reason) {
        if (unread.size() < kMaxUnread && !reason.empty()) {
            unread.push_back({span, reason});
        }
    }
    const Node& operator[](NodeId id) const { return nodes[static_cast<size_t>(id)]; }
    std::string_view text(const Span& span) const {
        return std::string_view(sources[span.file]->code.text)
            .substr(span.begin, span.end - span.begin);
    }
};

}  // namespace rasterlab::repair
