#pragma once

#include <deque>
#include <memory>

#include "common/grader/source/mentions.hpp"

/// Any function as a tree of statements and expressions. It knows no types and cannot be run, so
/// it takes in code that syntax/ refuses. What it cannot read is a piece of the kind `other`.
namespace rasterlab::outline {

enum class Kind {
    /// Without its namespaces.
    name,
    number,
    /// What is called, and then the arguments. A cast is one too.
    call,
    /// What is indexed, and the index.
    index,
    /// Of its one child.
    member,
    /// Before or after its operand.
    unary,
    binary,
    assignment,
    /// a ? b : c
    choice,
    /// In parentheses.
    group,
    /// In braces.
    list,
    other,

    /// Its children are the values that it starts from.
    variable,
    // The rest are statements.
    declaration,
    /// An expression and its semicolon.
    action,
    block,
    /// The condition, and one or two statements.
    branch,
    /// The start, the condition, the step and the body. Those that it lacks are `other`.
    loop,
    /// `return`, `continue` or `break`.
    jump
};

struct Function;

struct Piece {
    Kind kind;
    /// Its name, digits, operator or keyword.
    std::string_view text;
    std::vector<const Piece*> children = {};
    TokenRange tokens = {};
    /// Bytes of the source, end excluded.
    size_t begin = 0;
    size_t end = 0;
    /// Of a variable: the last word of its type, such as `int` or `Vector3f`.
    Spelled type = {};
    const Piece* parent = nullptr;
    const Function* home = nullptr;

    const Piece& operator[](size_t child) const { return *children.at(child); }
    bool is(Kind wanted, std::initializer_list<std::string_view> texts) const;
    bool holds(const Piece& inner) const {
        return home == inner.home && begin <= inner.begin && inner.end <= end;
    }
};

using Pieces = std::vector<const Piece*>;

struct Function {
    const Source* source;
    const Definition* definition;
    /// Each comes after its children, so the body is last.
    std::deque<Piece> pieces = {};
    Pieces parameters = {};

    const Piece& body() const { return pieces.back(); }
};

/// In tokens. No student's function comes near it.
constexpr size_t kLongestFunction = 6000;

/// Null if the function is too long, or its braces do not close.
std::unique_ptr<Function> outline_of(const Source& source, const Definition& definition);

}  // namespace rasterlab::outline
