#pragma once

#include <optional>

#include "common/grader/source/syntax/syntax.hpp"

namespace rasterlab::repair {

/// Adds a function, and whatever it uses, to the program. Returns its place among the routines, or
/// nothing if it is not understood. A statement that is not understood is only skipped.
std::optional<int> parse_function(Program& program, int file, const Definition& definition);

/// Adds statements that are in none of the sources, with the variables that are in scope at
/// `place`. Their nodes have no spans.
std::optional<NodeId> parse_statements(Program& program, const std::string& code,
                                       const Span& place);

/// Reads one function, macro or constant. The three parse_*.cpp files each have a part of it.
class Parser {
public:
    struct NotUnderstood {};

    Parser(Program& program, int file, const std::vector<Token>& tokens, size_t start, int depth);

    /// Each starts at the name, and returns the routine's place.
    int function();
    int macro();
    int global_constant();
    /// Starts at the brace.
    NodeId block_within(std::vector<int> visible);

private:
    // parse_names.cpp
    std::string_view peek(size_t ahead = 0) const;
    bool accept(std::string_view symbols);
    void expect(std::string_view symbols);
    std::string_view word();
    NodeId add(Node node, size_t first_token);
    std::optional<Shape> type();
    std::optional<Shape> aliased_type(std::string_view name);
    int declare(Variable variable);
    std::optional<int> variable_named(std::string_view name) const;
    int routine_named(std::string_view name, std::optional<size_t> argument_count);

    // parse_statements.cpp
    int add_routine(Routine routine);
    int parameter();
    NodeId statement();
    NodeId understood_statement();
    NodeId block();
    NodeId loop();
    NodeId declarations(const Variable& kind, size_t first);
    std::optional<Variable> declared_type();

    // parse_expressions.cpp
    NodeId expressions();
    NodeId assignment();
    NodeId binary(int least_precedence);
    NodeId unary();
    NodeId postfix();
    NodeId primary();
    NodeId named();
    NodeId construct(Shape shape, size_t first);
    std::vector<NodeId> list(std::string_view closer);

    /// Bounds the recursion, for as long as it lives.
    struct Nesting {
        explicit Nesting(int& count);
        Nesting(const Nesting&) = delete;
        ~Nesting() { --depth; }
        int& depth;
    };

    Program& program_;
    int file_;
    const Lexed& code_;
    const std::vector<Token>& tokens_;
    size_t at_;
    int depth_;
    /// The variables in scope, innermost last.
    std::vector<int> visible_;
};

/// How tightly a binary operator binds, from 1 up.
int precedence_of(Op op);

}  // namespace rasterlab::repair
