// The parser's functions, declarations and statements.
#include "common/grader/source/syntax/parser.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::repair {

std::optional<int> parse_function(Program& program, int file, const Definition& definition) {
    const Lexed& code = program.sources[file]->code;
    for (size_t i = 0; i < program.routines.size(); ++i) {
        const NodeId body = program.routines[i].body;
        if (body != kNoNode && program[body].span.file == file &&
            program[body].span.begin == code.tokens[definition.body].begin) {
            return static_cast<int>(i);
        }
    }
    try {
        return Parser(program, file, code.tokens, definition.name_token(), 0).function();
    } catch (const Parser::NotUnderstood&) {
        return std::nullopt;
    }
}

std::optional<NodeId> parse_statements(Program& program, const std::string& code,
                                       const Span& place) {
    std::vector<int> visible;
    for (int i = 0; i < static_cast<int>(program.variables.size()); ++i) {
        if (lies_in(place, program.variables[i].scope)) {
            visible.push_back(i);
        }
    }
    const Source source = scan_source({}, "{" + code + "}");
    const size_t known = program.nodes.size();
    program.sources.push_back(&source);
    std::optional<NodeId> block;
    try {
        block =
            Parser(program, static_cast<int>(program.sources.size()) - 1, source.code.tokens, 0, 0)
                .block_within(visible);
    } catch (const Parser::NotUnderstood&) {
        block = std::nullopt;
    }
    program.sources.pop_back();
    for (size_t i = known; i < program.nodes.size(); ++i) {
        program.nodes[i].span = {};
    }
    return block;
}

NodeId Parser::block_within(std::vector<int> visible) {
    visible_ = std::move(visible);
    return block();
}

int Parser::add_routine(Routine routine) {
    program_.routines.push_back(std::move(routine));
    return static_cast<int>(program_.routines.size()) - 1;
}

int Parser::function() {
    const std::string_view returned = code_[at_ - 1];
    Routine routine{std::string(word())};
    routine.returns_nothing = returned == "void";
    routine.result.is_integer = returned == "int";
    // A lambda. What it captures needs no copying, since each variable has one place.
    if (accept("=") && peek() == "[") {
        at_ = std::max<size_t>(at_, tokens_[at_].partner) + 1;
    }
    expect("(");
    while (!accept(")")) {
        routine.parameters.push_back(parameter());
        accept(",");
    }
    while (peek() != "{" && !peek().empty()) {
        ++at_;
    }
    // Listed before its body is read, so that reading a recursive one ends.
    const int place = add_routine(routine);
    const NodeId body = block();
    program_.routines[place].body = body;
    for (const int variable : routine.parameters) {
        program_.variables[variable].scope = program_[body].span;
    }
    return place;
}

int Parser::macro() {
    Routine routine{std::string(word())};
    if (tokens_[at_].begin == tokens_[at_ - 1].end && accept("(")) {
        while (!accept(")")) {
            routine.parameters.push_back(declare({std::string(word()), {.is_open = true}, true}));
            accept(",");
        }
    }
    routine.body = assignment();
    for (const int variable : routine.parameters) {
        program_.variables[variable].scope = program_[routine.body].span;
    }
    return add_routine(routine);
}

int Parser::global_constant() {
    const bool is_integer = code_[at_ - 1] == "int";
    Routine routine{std::string(word())};
    routine.result.is_integer = is_integer;
    accept("=");
    // A list is a vector's coordinates, or one number in braces.
    routine.body = assignment();
    return add_routine(routine);
}

std::optional<Variable> Parser::declared_type() {
    const size_t start = at_;
    Variable variable{};
    while (is_one_of(peek(), {"const", "constexpr", "static"})) {
        variable.is_constant = word() != "static" || variable.is_constant;
    }
    const std::optional<Shape> shape = type();
    variable.is_constant = accept("const") || variable.is_constant;
    variable.is_reference = accept("&");
    if (!shape || at_ >= tokens_.size() || tokens_[at_].kind != Token::Kind::word) {
        at_ = start;
        return std::nullopt;
    }
    variable.shape = *shape;
    return variable;
}

int Parser::parameter() {
    std::optional<Variable> variable = declared_type();
    if (!variable) {
        throw NotUnderstood();
    }
    variable->name = word();
    variable->default_value = accept("=") ? assignment() : kNoNode;
    return declare(*variable);
}

NodeId Parser::declarations(const Variable& kind, size_t first) {
    if (peek(1) == "=" && peek(2) == "[") {
        const size_t outer = visible_.size();
        function();
        visible_.resize(outer);
        expect(";");
        return add({Kind::skipped}, first);
    }
    Node all{Kind::block};
    do {
        const size_t name = at_;
        Variable variable = kind;
        variable.name = word();
        // A short array of numbers is kept as a column.
        if (peek() == "[" && peek(2) == "]" && is_one_of(peek(1), {"2", "3", "4"}) &&
            kind.shape.rows == 0) {
            variable.shape = {peek(1)[0] - '0', 1};
            at_ += 3;
        }
        Node one{Kind::declare};
        const bool has_equals = accept("=");
        if (peek() == "{" || (peek() == "(" && !has_equals)) {
            one.children = {construct(variable.shape, at_)};
        } else if (has_equals) {
            one.children = {assignment()};
        }
        one.target = declare(variable);
        all.children.push_back(add(one, name));
    } while (accept(","));
    expect(";");
    return add(all, first);
}

NodeId Parser::block() {
    const size_t first = at_;
    const size_t outer = visible_.size();
    Node node{Kind::block};
    expect("{");
    while (peek() != "}") {
        node.children.push_back(statement());
    }
    // An empty statement at the closing brace, so that an edit can add one at the end.
    node.children.push_back(add({Kind::skipped}, at_));
    expect("}");
    for (; visible_.size() > outer; visible_.pop_back()) {
        program_.variables[visible_.back()].scope.end = tokens_[at_ - 1].end;
    }
    return add(node, first);
}

NodeId Parser::loop() {
    const size_t first = at_;
    const bool is_for = word() == "for";
    expect("(");
    const NodeId start = is_for ? understood_statement() : add({Kind::skipped}, at_);
    const NodeId condition = assignment();
    const NodeId step = accept(";") && peek() != ")" ? expressions() : add({Kind::skipped}, at_);
    expect(")");
    const NodeId body = statement();
    return add({Kind::loop, Op::none, {start, condition, step, body}}, first);
}

NodeId Parser::understood_statement() {
    // `Eigen:Matrix4f m;` compiles, because it starts with a label.
    at_ += peek(1) == ":" ? 2 : 0;
    const size_t first = at_;
    if (peek() == "{") {
        return block();
    }
    if (is_one_of(peek(), {"for", "while"})) {
        return loop();
    }
    if (accept("if")) {
        expect("(");
        Node node{Kind::branch, Op::none, {assignment()}};
        expect(")");
        node.children.push_back(statement());
        if (accept("else")) {
            node.children.push_back(statement());
        }
        return add(node, first);
    }
    if (const std::optional<Variable> kind = declared_type()) {
        return declarations(*kind, first);
    }
    Node node{accept("return") ? Kind::give : Kind::block};
    if (peek() != ";") {
        node.children = {expressions()};
    }
    expect(";");
    return add(node, first);
}

NodeId Parser::statement() {
    const Nesting nesting(depth_);
    const size_t first = at_;
    try {
        return understood_statement();
    } catch (const NotUnderstood&) {
        at_ = first;
    }
    if (peek().empty()) {
        throw NotUnderstood();
    }
    const bool is_compound =
        is_one_of(peek(), {"if", "else", "for", "while", "switch", "try", "catch", "{"});
    for (bool has_ended = false; !has_ended && !is_one_of(peek(), {"}", ""});) {
        has_ended = peek() == ";" || (is_compound && peek() == "{");
        at_ = std::max<size_t>(at_, tokens_[at_].partner) + 1;
    }
    // A return of nothing, which stops the run: what the function gives is then unknown.
    return add({code_[first] == "return" ? Kind::give : Kind::skipped}, first);
}

}  // namespace rasterlab::repair
