// The parser's statements.
#include <algorithm>

#include "common/grader/source/syntax/parser.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::repair {

std::optional<NodeId> parse_statements(Program& program, const std::string& code,
                                       const Span& place) {
    std::vector<int> visible;
    for (int i = 0; i < static_cast<int>(program.variables.size()); ++i) {
        if (lies_in(place, program.variables[i].scope)) {
            visible.push_back(i);
        }
    }
    const Source source = source_of({}, lex("{" + code + "}"));
    const size_t known = program.nodes.size();
    const size_t reported = program.unread.size();
    program.sources.push_back(&source);
    std::optional<NodeId> block;
    try {
        block = Parser(program, static_cast<int>(program.sources.size()) - 1, source.code.tokens, 0,
                       0, place)
                    .block_within(visible);
    } catch (const Parser::NotUnderstood&) {
        block = std::nullopt;
    }
    program.sources.pop_back();
    program.unread.resize(reported);
    for (size_t i = known; i < program.nodes.size(); ++i) {
        program.nodes[i].span = {};
    }
    return block;
}

NodeId Parser::block_within(const std::vector<int>& visible) {
    for (const int variable : visible) {
        locals_.push_back({Local::Role::variable, program_.variables[variable].name, variable});
    }
    return block();
}

NodeId Parser::block(bool has_own_scope) {
    const size_t first = at_;
    // A function's parameters and a loop's counter cannot be declared again in the body.
    const Scope scope(*this, !has_own_scope);
    Node node{Kind::block};
    expect("{");
    while (peek() != "}") {
        node.children.push_back(statement());
    }
    // An empty statement at the closing brace, so that an edit can add one at the end.
    node.children.push_back(add({Kind::skipped}, at_));
    expect("}");
    return add(node, first);
}

NodeId Parser::scoped_statement() {
    const Scope scope(*this);
    return statement();
}

NodeId Parser::branch() {
    const size_t first = at_++;
    expect("(");
    Node node{Kind::branch, Op::none, {assignment()}};
    expect(")");
    node.children.push_back(scoped_statement());
    if (accept("else")) {
        node.children.push_back(scoped_statement());
    }
    return add(node, first);
}

NodeId Parser::loop() {
    const size_t first = at_;
    const Scope scope(*this);
    const bool is_for = word() == "for";
    expect("(");
    const std::optional<Variable> counter = is_for ? declared_type() : std::nullopt;
    if (counter && peek(1) == ":") {
        refuse(first, refusal("unread.keyword", {std::string("for (... : ...)")}));
    }
    const auto optional_expressions = [&](std::string_view closer) {
        const NodeId node = is_for && peek() != closer ? expressions() : add({Kind::skipped}, at_);
        if (is_for || closer == ")") {
            expect(closer);
        }
        return node;
    };
    const NodeId start = counter ? declarations(*counter, first + 2) : optional_expressions(";");
    const NodeId condition = assignment();
    if (is_for) {
        expect(";");
    }
    const NodeId step = optional_expressions(")");
    ++loops_;
    const NodeId body = peek() == "{" ? block(false) : statement();
    --loops_;
    return add({Kind::loop, Op::none, {start, condition, step, body}}, first);
}

NodeId Parser::printed_item() {
    const size_t first = at_;
    const std::string space = peek() == "std" ? qualifier() : "";
    const std::string_view name = peek();
    const bool takes_number = is_one_of(name, {"setw", "setprecision"});
    if ((!takes_number && !is_one_of(name, {"endl", "flush", "fixed"})) ||
        local_named(name) != nullptr) {
        at_ = first;
        return binary(precedence_of(Op::add));
    }
    require_namespace(first, space, "std", word());
    Node node{Kind::text};
    if (takes_number) {
        expect("(");
        node.children = {assignment()};
        expect(")");
    }
    return add(node, first);
}

std::optional<NodeId> Parser::printing() {
    const size_t first = at_;
    const std::string space = peek() == "std" ? qualifier() : "";
    Node node{.kind = Kind::print, .spelling = std::string(peek())};
    const bool is_stream = is_one_of(peek(), {"cout", "cerr", "clog"});
    const bool is_students =
        local_named(peek()) != nullptr || !globals_named(peek(), Global::Role::function).empty();
    if (is_students || (!is_stream && !is_one_of(peek(), {"printf", "puts", "explain_matrix"}))) {
        at_ = first;
        return std::nullopt;
    }
    ++at_;
    if (is_stream) {
        require_namespace(first, space, "std", node.spelling);
        while (accept("<<")) {
            node.children.push_back(printed_item());
        }
    } else {
        expect("(");
        node.children = list(")");
    }
    expect(";");
    return add(node, first);
}

NodeId Parser::demand() {
    const size_t first = at_;
    Node node{Kind::demand};
    if (word() == "throw") {
        const bool is_usual =
            qualifier() == "std" &&
            is_one_of(word(), {"invalid_argument", "runtime_error", "domain_error", "logic_error"});
        if (!is_usual || !accept("(") || program_[primary()].kind != Kind::text) {
            refuse(first, refusal("unread.keyword", {std::string("throw")}));
        }
    } else {
        expect("(");
        node.children = {assignment()};
    }
    expect(")");
    expect(";");
    return add(node, first);
}

NodeId Parser::understood_statement() {
    // `Eigen:Matrix4f m;` compiles, because it starts with a label.
    if (peek(1) == ":" && !labels_.insert(peek()).second) {
        doubt(at_, refusal("unread.unexpected", {std::string(":")}));
    }
    if (peek(1) == ":") {
        new_name();
        ++at_;
    }
    const size_t first = at_;
    const std::string_view start = peek();
    if (start == "{") {
        return block();
    }
    if (start == "if") {
        return branch();
    }
    if (is_one_of(start, {"for", "while"})) {
        return loop();
    }
    if (is_one_of(start, {"using", "typedef"})) {
        return using_statement();
    }
    if (is_one_of(start, {"assert", "throw"})) {
        return demand();
    }
    if (loops_ > 0 && (accept("break") || accept("continue"))) {
        expect(";");
        return add({start == "break" ? Kind::leave_loop : Kind::next_round}, first);
    }
    if (const std::optional<NodeId> print = printing()) {
        return *print;
    }
    if (const std::optional<Variable> kind = declared_type()) {
        return declarations(*kind, first);
    }
    Node node{accept("return") ? Kind::give : Kind::block};
    if (node.kind == Kind::block && peek() == "(" && peek(1) == "void" && peek(2) == ")") {
        at_ += 3;
    }
    if (peek() != ";") {
        node.children = {expressions()};
    }
    expect(";", !node.children.empty() && program_[node.children[0]].kind == Kind::fill);
    return add(node, first);
}

NodeId Parser::statement() {
    const Nesting nesting(*this);
    const size_t first = at_;
    try {
        return understood_statement();
    } catch (const NotUnderstood& failure) {
        at_ = first;
        if (is_one_of(peek(), {"", "}"}) || program_.nodes.size() >= kMaxNodes) {
            throw;
        }
        program_.add_unread(failure.span, failure.reason);
    }
    const bool is_compound =
        is_one_of(peek(), {"if", "else", "for", "while", "do", "switch", "try", "catch", "{"});
    for (bool has_ended = false; !has_ended && !is_one_of(peek(), {"}", ""});) {
        has_ended = peek() == ";" || (is_compound && peek() == "{");
        skipped_words_.insert(peek());
        at_ = std::max<size_t>(at_, tokens_[at_].partner) + 1;
    }
    skipped_words_.insert("else");
    // A return of nothing, which stops the run: what the function gives is then unknown.
    return add({code_[first] == "return" ? Kind::give : Kind::skipped}, first);
}

}  // namespace rasterlab::repair
