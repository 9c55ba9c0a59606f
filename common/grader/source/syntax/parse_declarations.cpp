// The parser's functions, macros and variables.
#include <algorithm>
#include <utility>

#include "common/grader/source/syntax/parser.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab::repair {
namespace {

std::optional<int> routine_around(const Program& program, const Global& global) {
    const auto found = std::ranges::find_if(program.routines, [&](const Routine& one) {
        return lies_in({global.file, global.byte, global.byte + 1}, one.heading);
    });
    return found == program.routines.end()
               ? std::nullopt
               : std::optional(static_cast<int>(found - program.routines.begin()));
}

/// What `read` gives for the definition. Nothing if it is not understood.
template <typename Read>
auto read_definition(Program& program, int file, const Definition& definition, Read read) {
    const std::vector<Token>& tokens = program.sources[file]->code.tokens;
    const size_t name = definition.name_token();
    Global global{Global::Role::function, file, name, name, tokens[name].begin, true};
    for (auto [one, last] = program.globals.equal_range(definition.name); one != last; ++one) {
        global = one->second.file == file && one->second.byte == global.byte ? one->second : global;
    }
    Parser parser(program, file, tokens, global.first, 0);
    std::optional<decltype((parser.*read)(global))> result;
    try {
        result = (parser.*read)(global);
    } catch (const Parser::NotUnderstood& failure) {
        program.add_unread(failure.span, failure.reason);
    }
    return result;
}

}  // namespace

std::optional<int> parse_function(Program& program, int file, const Definition& definition) {
    const std::optional<int> routine =
        read_definition(program, file, definition, &Parser::function);
    return routine && program.routines[*routine].body != kNoNode ? routine : std::nullopt;
}

std::optional<Routine> parse_heading(Program& program, int file, const Definition& definition) {
    return read_definition(program, file, definition, &Parser::heading);
}

void parse_global_variables(Program& program) {
    for (const auto& [name, global] : program.globals) {
        if (global.role != Global::Role::variable || global.is_nested ||
            program.unread.size() == kMaxUnread) {
            continue;
        }
        const Lexed& code = program.sources[global.file]->code;
        const bool is_plain =
            !is_one_of(code[global.name - 1], {"*", "&", "auto"}) && code[global.name + 1] != "[";
        try {
            if (is_plain && Parser(program, global.file, code.tokens, global.first, 0)
                                .starts_with_known_type()) {
                Parser(program, global.file, code.tokens, global.first, 0).global_variable(global);
            }
        } catch (const Parser::NotUnderstood& failure) {
            program.add_unread(failure.span, failure.reason);
        }
    }
}

bool Parser::starts_with_known_type() {
    return declared_type() && !is_keyword(peek());
}

int Parser::add_routine(Routine routine) {
    if (program_.routines.size() >= kMaxNodes / 20) {
        refuse(at_, refusal("unread.too_large"));
    }
    program_.routines.push_back(std::move(routine));
    return static_cast<int>(program_.routines.size()) - 1;
}

void Parser::parameters_and_result(Routine& routine) {
    expect("(");
    at_ += peek() == "void" && peek(1) == ")" ? 1 : 0;
    for (bool has_more = peek() != ")"; has_more; has_more = accept(",")) {
        std::optional<Variable> variable = declared_type();
        if (!variable) {
            refuse(at_, refusal("unread.declaration"));
        }
        const size_t name = at_;
        variable->name = is_one_of(peek(), {",", ")", "="}) ? "" : new_name();
        variable->default_value = accept("=") ? assignment() : kNoNode;
        routine.parameters.push_back(declare(*variable, name));
    }
    expect(")");
    accept("noexcept");
    if (accept("->")) {
        routine.returns_nothing = accept("void");
        routine.result = type().value_or(routine.result);
    }
    if (peek() != "{") {
        doubt(at_, refusal("unread.declaration"));
    }
    while (peek() != "{" && !peek().empty()) {
        ++at_;
    }
}

Routine Parser::heading(const Global& global) {
    const size_t first = at_;
    Routine routine;
    at_ = peek() == "[" && peek(2) == "nodiscard" ? tokens_[at_].partner + 1 : at_;
    while (is_one_of(peek(), {"static", "inline", "constexpr", "const"})) {
        routine.is_constexpr = word() == "constexpr" || routine.is_constexpr;
    }
    routine.returns_nothing = accept("void");
    const std::optional<Shape> result = routine.returns_nothing ? Shape() : type();
    if (result && at_ == global.name) {
        routine.result = *result;
    } else {
        const bool is_one_name = !result && global.name - at_ == (peek(1) == "::" ? 3 : 1);
        const size_t type = std::exchange(at_, global.name);
        doubt(is_one_name ? type : first,
              is_one_name ? refusal("unread.type", {abridged(program_.text(span_from(type)), 40)})
                          : refusal("unread.declaration"));
    }
    at_ = global.name;
    routine.name = new_name();
    if (global.is_nested) {
        doubt(global.name, refusal("unread.nested", {routine.name}));
    }
    parameters_and_result(routine);
    routine.heading = span_from(first);
    return routine;
}

int Parser::finish_function(const Routine& routine) {
    // Listed before its body is read, so that reading a recursive one ends.
    const int place = add_routine(routine);
    const NodeId body = block(false);
    program_.routines[place].body = body;
    for (const int variable : routine.parameters) {
        program_.variables[variable].scope = program_[body].span;
    }
    return place;
}

int Parser::function(const Global& global) {
    if (const std::optional<int> known = routine_around(program_, global)) {
        return *known;
    }
    const int place = finish_function(heading(global));
    doubt_directives_since(global.first);
    return place;
}

/// What it captures by reference needs no copying, since each variable has one place.
int Parser::lambda(const std::string& name, size_t first_token) {
    const size_t opening = at_;
    const bool sees_all = peek(1) == "&" && peek(2) == "]";
    if (!sees_all && peek(1) != "]") {
        doubt(opening, refusal("unread.declaration"));
    }
    at_ = std::max<size_t>(at_, tokens_[at_].partner) + 1;
    const Scope scope(*this);
    const size_t outer_captured =
        std::exchange(first_captured_, sees_all ? first_captured_ : locals_.size());
    const int outer_loops = std::exchange(loops_, 0);
    Routine routine{name};
    parameters_and_result(routine);
    routine.heading = span_from(first_token);
    const int place = finish_function(routine);
    first_captured_ = outer_captured;
    loops_ = outer_loops;
    return place;
}

int Parser::macro() {
    Routine routine{std::string(word()), Routine::Sort::macro};
    routine.heading = span_from(at_ - 1);
    if (at_ < tokens_.size() && tokens_[at_].begin == tokens_[at_ - 1].end && accept("(")) {
        do {
            routine.parameters.push_back(
                declare({std::string(word()), {.is_open = true}, true}, at_));
        } while (accept(","));
        expect(")");
    }
    const size_t first = at_;
    routine.body = assignment();
    if (at_ < tokens_.size()) {
        refuse_token();
    }
    doubt_directives_since(first);
    for (size_t token = first; token < at_; ++token) {
        const std::string name(code_.spelling(tokens_[token]));
        if (const Routine* inner = first_where(
                program_.routines, [&](const Routine& one) { return one.name == name; })) {
            routine.free_names.insert(inner->free_names.begin(), inner->free_names.end());
        }
        if (local_named(name) == nullptr && tokens_[token].kind == Token::Kind::word) {
            routine.free_names.insert(name);
        }
    }
    for (const int variable : routine.parameters) {
        program_.variables[variable].scope = program_[routine.body].span;
    }
    return add_routine(routine);
}

int Parser::global_variable(const Global& global) {
    if (const std::optional<int> known = routine_around(program_, global)) {
        return *known;
    }
    accept("inline");
    std::optional<Variable> variable = declared_type();
    if (!variable || variable->is_reference ||
        (at_ != global.name && code_[global.name - 1] != ",")) {
        refuse(global.name, refusal("unread.declaration"));
    }
    at_ = global.name;
    Routine routine{new_name(), Routine::Sort::global, span_from(global.name)};
    if (peek() == "=" && peek(1) == "[" && accept("=")) {
        return lambda(routine.name, global.name);
    }
    routine.is_constexpr =
        variable->is_constexpr || (variable->is_constant && variable->shape.is_integer);
    routine.may_change = !variable->is_constant;
    const int place = add_routine(routine);
    const NodeId value = initial_value(*variable);
    const NodeId body = value != kNoNode
                            ? value
                            : add({.kind = Kind::construct, .shape = variable->shape}, global.name);
    if (value == kNoNode && variable->is_constant) {
        refuse(global.name, refusal("unread.expected", {std::string("=")}));
    }
    if (accept(",")) {
        word();
    } else {
        expect(";");
    }
    program_.routines[place].body = body;
    program_.routines[place].result = variable->shape;
    doubt_directives_since(global.first);
    return place;
}

std::optional<Variable> Parser::declared_type() {
    const size_t start = at_;
    Variable variable{};
    while (is_one_of(peek(), {"const", "constexpr", "static"})) {
        const std::string_view specifier = word();
        variable.is_constant = variable.is_constant || specifier != "static";
        variable.is_constexpr = variable.is_constexpr || specifier == "constexpr";
        variable.is_static = variable.is_static || specifier == "static";
    }
    const std::optional<Shape> shape = type();
    variable.is_constant = accept("const") || variable.is_constant;
    variable.is_reference = accept("&");
    if (!shape || is_one_of(peek(), {"(", "{", "::"})) {
        at_ = start;
        return std::nullopt;
    }
    variable.shape = *shape;
    return variable;
}

/// What follows a variable's name. No node if it is given no value.
NodeId Parser::initial_value(Variable& variable) {
    if (peek() == "[" && peek(2) == "]" && is_one_of(peek(1), {"2", "3", "4"}) &&
        variable.shape.rows == 0 && !variable.shape.is_open && !variable.shape.is_integer) {
        variable.shape = {.rows = peek(1)[0] - '0',
                          .columns = 1,
                          .is_single = variable.shape.is_single,
                          .is_array = true};
        at_ += 3;
    }
    const bool has_equals = accept("=");
    // That declares a function.
    if (!has_equals && peek() == "(" && peek(1) == ")") {
        doubt(at_, refusal("unread.declaration"));
    }
    if (has_equals && peek() == "{" && peek(1) == "{") {
        doubt(at_, refusal("unread.rows_assigned"));
    }
    if (peek() == "{" || (peek() == "(" && !has_equals)) {
        return construct(variable.shape, at_);
    }
    return has_equals ? assignment() : kNoNode;
}

NodeId Parser::declarations(const Variable& kind, size_t first) {
    if (kind.shape.is_open && peek(1) == "=" && peek(2) == "[") {
        const size_t name = at_;
        Local local{Local::Role::lambda, new_name()};
        expect("=");
        local.index = lambda(local.name, name);
        add_local(local, name);
        expect(";");
        return add({Kind::skipped}, first);
    }
    Node all{Kind::block};
    Variable variable = kind;
    do {
        const size_t name = at_;
        variable.shape = kind.shape;
        variable.name = new_name();
        // Its name means it from here on, even in its own value.
        add_local({.role = Local::Role::variable, .name = variable.name, .is_being_declared = true},
                  name);
        const NodeId value = initial_value(variable);
        locals_.pop_back();
        Node one{.kind = Kind::declare, .target = declare(variable, name)};
        one.children.assign(value == kNoNode ? 0 : 1, value);
        all.children.push_back(add(one, name));
        variable.is_reference = false;
    } while (accept(","));
    if (accept("<<")) {
        refuse(first, refusal("unread.fill_at_once"));
    }
    expect(";");
    return add(all, first);
}

NodeId Parser::using_statement() {
    const size_t first = at_;
    const bool is_typedef = word() == "typedef";
    Local local{Local::Role::opened, {}};
    if (!is_typedef && accept("namespace") && is_one_of(peek(), {"Eigen", "std"})) {
        local.name = std::string(word()) + "::";
    } else if (!is_typedef && peek(1) == "::" && is_one_of(peek(), {"Eigen", "std"})) {
        const std::string space = qualifier();
        local.name = space + "::" + std::string(peek());
        if (!is_library_name(space, word())) {
            doubt(first, refusal("unread.unknown", {local.name}));
        }
    } else {
        local = {Local::Role::alias, is_typedef ? "" : new_name()};
        const std::optional<Shape> shape = is_typedef || accept("=") ? type() : std::nullopt;
        if (!shape) {
            refuse(first, refusal("unread.declaration"));
        }
        local.shape = *shape;
        local.name = is_typedef ? new_name() : local.name;
    }
    expect(";");
    add_local(local, first);
    return add({Kind::skipped}, first);
}

}  // namespace rasterlab::repair
