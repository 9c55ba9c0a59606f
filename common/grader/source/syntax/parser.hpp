#pragma once

#include <optional>

#include "common/grader/source/syntax/library.hpp"
#include "common/grader/source/syntax/refusals.hpp"
#include "common/grader/source/syntax/syntax.hpp"

namespace rasterlab::repair {

/// It knows what the sources declare, and has parsed none of it yet.
Program program_of(const Sources& sources);

/// Adds a function of one of the program's sources, and whatever it uses. Returns its place among
/// the routines, or nothing if it is not understood. A statement that is not understood is skipped.
std::optional<int> parse_function(Program& program, int file, const Definition& definition);

/// Adds each global variable of a type that the parser knows, whether it is used or not.
void parse_global_variables(Program& program);

/// Only its result and its parameters. It is not added to the routines.
std::optional<Routine> parse_heading(Program& program, int file, const Definition& definition);

/// Adds statements that are in none of the sources, with the variables that are in scope at
/// `place`. Their nodes have no spans.
std::optional<NodeId> parse_statements(Program& program, const std::string& code,
                                       const Span& place);

/// A literal's node. Nothing unless it is in decimal, and has at most the suffix f or l.
std::optional<Node> number_node(std::string_view digits);

/// How tightly a binary operator binds, from 1 up to `kUnaryPrecedence` - 1.
int precedence_of(Op op);
constexpr int kUnaryPrecedence = 7;

/// How tightly the node holds together, and how tightly its parent needs that child to. If the
/// first is less, the node's text needs parentheses there.
int precedence_of(const Program& program, const Node& node);
int precedence_needed(const Program& program, const Node& parent, size_t child);

/// Reads one function, macro or global variable. Each parse_*.cpp file has a part of it.
class Parser {
public:
    /// Its reason is empty if it only follows from one that is reported already.
    struct NotUnderstood : Unread {};

    /// `anchor` is the place whose declarations it sees, if that is not where it stands.
    Parser(Program& program, int file, const std::vector<Token>& tokens, size_t start, int depth,
           std::optional<Span> anchor = {});

    /// Each starts at the declaration's first token, and returns the routine's place.
    int function(const Global& global);
    int global_variable(const Global& global);
    int macro();
    Routine heading(const Global& global);
    bool starts_with_known_type();
    /// Starts at the brace.
    NodeId block_within(const std::vector<int>& visible);

private:
    /// A name that is declared in the function.
    struct Local {
        enum class Role { variable, lambda, alias, opened };
        Role role;
        /// What `using` opens is named as among the globals.
        std::string name;
        /// Its place among the variables or the routines.
        int index = 0;
        Shape shape = {};
        bool is_being_declared = false;
    };

    // parse_tokens.cpp
    std::string_view peek(size_t ahead = 0) const;
    bool accept(std::string_view symbol);
    void expect(std::string_view symbol, bool ends_list = false);
    bool accept_closing_angle();
    std::string_view word();
    Span span_from(size_t first_token) const;
    NodeId add(Node node, size_t first_token);
    /// Notes that the text from there on may not mean what the tree does, and reads on.
    void doubt(size_t first_token, const Text& reason);
    [[noreturn]] void refuse(size_t first_token, const Text& reason) const;
    [[noreturn]] void refuse_token() const;
    void doubt_directives_since(size_t first_token);

    // parse_names.cpp
    std::optional<Shape> type();
    std::optional<Shape> number_type();
    std::optional<Shape> template_type(std::string_view name);
    std::optional<Shape> aliased_type(std::string_view name);
    std::string qualifier();
    void require_namespace(size_t first_token, std::string_view qualifier, std::string_view space,
                           std::string_view name);
    std::string new_name();
    void add_local(Local local, size_t name_token);
    int declare(Variable variable, size_t name_token);
    const Local* local_named(std::string_view name) const;
    std::vector<Global> globals_named(std::string_view name, Global::Role role) const;
    bool is_above(const Global& global) const;
    void check_reach(const Global& global, size_t first_token);
    NodeId macro_use(const Global& macro);
    std::optional<int> global_routine(std::string_view name, std::optional<size_t> argument_count,
                                      size_t first_token);

    // parse_declarations.cpp
    int add_routine(Routine routine);
    void parameters_and_result(Routine& routine);
    int finish_function(const Routine& routine);
    int lambda(const std::string& name, size_t first_token);
    std::optional<Variable> declared_type();
    NodeId initial_value(Variable& variable);
    NodeId declarations(const Variable& kind, size_t first);
    NodeId using_statement();

    // parse_statements.cpp
    NodeId statement();
    NodeId understood_statement();
    NodeId scoped_statement();
    NodeId block(bool has_own_scope = true);
    NodeId branch();
    NodeId loop();
    std::optional<NodeId> printing();
    NodeId printed_item();
    NodeId demand();

    // parse_expressions.cpp
    NodeId expressions();
    NodeId assignment();
    NodeId binary(int least_precedence);
    NodeId unary();
    NodeId postfix();
    Node method(NodeId object);
    NodeId primary();
    NodeId named();
    NodeId library_name(size_t first, const std::string& space, std::string_view name);
    NodeId construct(Shape shape, size_t first);
    std::vector<NodeId> list(std::string_view closer);

    /// Bounds the recursion, for as long as it lives.
    struct Nesting {
        explicit Nesting(Parser& owner);
        Nesting(const Nesting&) = delete;
        ~Nesting() { --parser.depth_; }
        Parser& parser;
    };

    /// The names that are declared while it lives end with it.
    struct Scope {
        explicit Scope(Parser& owner, bool continues_outer = false);
        Scope(const Scope&) = delete;
        ~Scope();
        Parser& parser;
        size_t outer_start;
        size_t outer_size;
    };

    Program& program_;
    int file_;
    const Lexed& code_;
    const std::vector<Token>& tokens_;
    size_t at_;
    int depth_;
    std::optional<Span> anchor_;
    /// Innermost last. Those from `scope_start_` on are of the innermost scope.
    std::vector<Local> locals_;
    size_t scope_start_ = 0;
    /// Those before this one are hidden from the lambda that is being read.
    size_t first_captured_ = 0;
    int loops_ = 0;
    /// The tokens that were read as uses of macros.
    std::set<size_t> expanded_;
    std::set<std::string_view> labels_;
    /// The words of statements that were skipped, which may have declared them.
    std::set<std::string_view> skipped_words_;
};

}  // namespace rasterlab::repair
