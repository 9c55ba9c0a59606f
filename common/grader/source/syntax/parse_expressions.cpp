// The parser's expressions.
#include <numbers>

#include "common/grader/source/syntax/parser.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab::repair {
namespace {

// clang-format off
const Ops kBinaryOps = {
    {"||", Op::either}, {"&&", Op::both}, {"==", Op::equal}, {"!=", Op::unequal}, {"<=", Op::at_most},
    {">=", Op::at_least}, {"<", Op::less}, {">", Op::greater}, {"+", Op::add}, {"-", Op::subtract},
    {"*", Op::multiply}, {"/", Op::divide}, {"%", Op::remainder}};
const Ops kAssignOps = {
    {"+=", Op::add}, {"-=", Op::subtract}, {"*=", Op::multiply}, {"/=", Op::divide}, {"%=", Op::remainder}, {"=", Op::none}};
// clang-format on

}  // namespace

std::vector<NodeId> Parser::list(std::string_view closer) {
    std::vector<NodeId> items;
    for (bool has_more = peek() != closer; has_more;) {
        items.push_back(assignment());
        has_more = accept(",") && (closer != "}" || peek() != "}");
    }
    expect(closer, true);
    return items;
}

NodeId Parser::expressions() {
    const size_t first = at_;
    Node node{Kind::block, Op::none, {assignment()}};
    if (accept("<<")) {
        node.kind = Kind::fill;
        node.children.push_back(binary(precedence_of(Op::add)));
    }
    while (accept(",")) {
        node.children.push_back(assignment());
    }
    return node.children.size() == 1 ? node.children[0] : add(node, first);
}

NodeId Parser::assignment() {
    const Nesting nesting(*this);
    const size_t first = at_;
    const NodeId left = binary(1);
    if (accept("?")) {
        const NodeId if_true = assignment();
        expect(":");
        return add({.kind = Kind::choice,
                    .children = {left, if_true, assignment()},
                    .shape = {.is_open = true}},
                   first);
    }
    for (const auto& [spelling, op] : kAssignOps) {
        if (accept(spelling)) {
            return add({Kind::assign, op, {left, assignment()}}, first);
        }
    }
    return left;
}

NodeId Parser::binary(int least_precedence) {
    const size_t first = at_;
    NodeId left = unary();
    while (true) {
        const size_t before = at_;
        Op found = Op::none;
        for (const auto& [spelling, op] : kBinaryOps) {
            found = found == Op::none && accept(spelling) ? op : found;
        }
        if (found == Op::none || precedence_of(found) < least_precedence) {
            at_ = before;
            return left;
        }
        left = add({Kind::binary, found, {left, binary(precedence_of(found) + 1)}}, first);
    }
}

NodeId Parser::unary() {
    const Nesting nesting(*this);
    const size_t first = at_;
    if (accept("++") || accept("--")) {
        const Op op = code_.spelling(tokens_[first]) == "+" ? Op::add : Op::subtract;
        return add({Kind::step, op, {unary()}}, first);
    }
    for (const auto& [spelling, op] : Ops{{"-", Op::negate}, {"!", Op::deny}, {"+", Op::none}}) {
        if (accept(spelling)) {
            return add({Kind::unary, op, {unary()}}, first);
        }
    }
    if (accept("(")) {
        if (const std::optional<Shape> shape = type(); shape && accept(")")) {
            if (peek() == "{") {
                return construct(*shape, first);
            }
            return add({.kind = Kind::construct, .children = {unary()}, .shape = *shape}, first);
        }
        at_ = first;
    }
    return postfix();
}

/// From after the dot.
Node Parser::method(NodeId object) {
    const size_t name = at_;
    Node node{.kind = Kind::method, .children = {object}, .spelling = std::string(word())};
    node.op = method_named(node.spelling);
    if (node.op == Op::none) {
        refuse(name, refusal("unread.method", {node.spelling}));
    }
    // block<3, 3>(0, 0) is kept as block(3, 3, 0, 0), with `target` saying so.
    if (accept("<")) {
        if (const std::optional<Shape> shape = node.op == Op::cast ? type() : std::nullopt) {
            node.shape = *shape;
            node.target = -1;
        }
        for (bool has_more = node.target == 0; has_more; has_more = accept(",")) {
            node.children.push_back(primary());
            ++node.target;
        }
        if (!accept_closing_angle()) {
            refuse_token();
        }
    }
    if (!accept("(")) {
        refuse(name, refusal("unread.not_called", {node.spelling}));
    }
    append(node.children, list(")"));
    return node;
}

NodeId Parser::postfix() {
    const size_t first = at_;
    for (NodeId object = primary();;) {
        Node node{.kind = Kind::method,
                  .op = Op::index,
                  .children = {object},
                  .spelling = std::string(peek())};
        if (accept("++") || accept("--")) {
            node.kind = Kind::step;
            node.op = node.spelling == "+" ? Op::add : Op::subtract;
        } else if (accept(".")) {
            node = method(object);
        } else if (accept("(") || accept("[")) {
            append(node.children, list(node.spelling == "[" ? "]" : ")"));
        } else {
            return object;
        }
        object = add(node, first);
    }
}

NodeId Parser::construct(Shape shape, size_t first) {
    Node node{.kind = Kind::construct, .shape = shape, .spelling = std::string(peek())};
    if (!accept("{")) {
        expect("(");
    }
    // Rows in braces of their own are kept as one list, and `target` is how many there were.
    if (node.spelling == "{" && peek() == "{") {
        for (bool has_more = true; has_more && accept("{"); has_more = accept(","), ++node.target) {
            const std::vector<NodeId> row = list("}");
            if (static_cast<int>(row.size()) != shape.columns) {
                doubt(first,
                      shape.is_open ? refusal("unread.rows_assigned") : refusal("unread.rows"));
            }
            append(node.children, row);
        }
        expect("}");
    } else {
        node.children = list(node.spelling == "{" ? "}" : ")");
    }
    if (shape.is_quaternion && node.children.size() == 1) {
        program_.nodes[node.children[0]].shape.is_quaternion = true;
    }
    return add(node, first);
}

NodeId Parser::primary() {
    const size_t first = at_;
    if (accept("(")) {
        const NodeId inside = expressions();
        expect(")", true);
        return add({Kind::group, Op::none, {inside}}, first);
    }
    if (peek() == "{") {
        return construct({.is_open = true}, first);
    }
    const Token::Kind kind = at_ < tokens_.size() ? tokens_[at_].kind : Token::Kind::symbol;
    if (kind == Token::Kind::number) {
        const std::optional<Node> number = number_node(peek());
        if (!number && count_characters(peek()) < peek().size()) {
            refuse_token();
        }
        if (!number) {
            refuse(at_, refusal("unread.number", {abridged(peek(), 40)}));
        }
        ++at_;
        return add(*number, first);
    }
    if (kind == Token::Kind::literal) {
        for (; at_ < tokens_.size() && tokens_[at_].kind == Token::Kind::literal; ++at_) {
            if (peek().size() < 2 || peek().back() != peek().front()) {
                refuse(at_, refusal("unread.unclosed", {std::string(peek().substr(0, 1))}));
            }
        }
        return add({Kind::text}, first);
    }
    if (const std::vector<Global> macros = globals_named(peek(), Global::Role::macro);
        !macros.empty() && local_named(peek()) == nullptr) {
        if (!is_above(macros[0])) {
            doubt(at_, refusal("unread.unknown", {std::string(peek())}));
        }
        return macro_use(macros[0]);
    }
    const bool is_cast = accept("static_cast") && accept("<");
    const std::optional<Shape> shape = type();
    if (is_cast && !(shape && accept_closing_angle() && peek() == "(")) {
        refuse(first, refusal("unread.keyword", {std::string("static_cast")}));
    }
    if (!shape) {
        at_ = first;
        return named();
    }
    if (!accept("::")) {
        return construct(*shape, first);
    }
    const std::string name(word());
    const Op op = constant_named(name);
    if (op == Op::none || !accept("(")) {
        refuse(at_ - 1, op == Op::none ? refusal("unread.method", {name})
                                       : refusal("unread.not_called", {name}));
    }
    return add({.kind = Kind::constant,
                .op = op,
                .children = list(")"),
                .shape = *shape,
                .spelling = name},
               first);
}

NodeId Parser::named() {
    const size_t first = at_;
    const std::string space = qualifier();
    const std::string name(word());
    const Local* found = space.empty() ? local_named(name) : nullptr;
    const std::optional<Local> local = found != nullptr ? std::optional(*found) : std::nullopt;
    if (local && local->is_being_declared) {
        refuse(first, skipped_words_.contains(name) ? Text() : refusal("unread.own_value", {name}));
    }
    if (local && found < locals_.data() + first_captured_) {
        doubt(first, refusal("unread.not_captured", {name}));
    }
    if (local && local->role == Local::Role::variable) {
        return add({.kind = Kind::variable, .target = local->index}, first);
    }
    const bool is_own = local || (!space.starts_with("std") &&
                                  (!globals_named(name, Global::Role::function).empty() ||
                                   !globals_named(name, Global::Role::variable).empty()));
    if (!is_own) {
        return library_name(first, space, name);
    }
    if (!space.empty() && space != "::") {
        doubt(first, refusal("unread.nested", {name}));
    } else if (!local && math_node(name).op != Op::none) {
        doubt(first, refusal("unread.reserved", {name}));
    }
    const bool is_function = !globals_named(name, Global::Role::function).empty();
    Node node{.kind = Kind::call, .spelling = name};
    if (!is_function) {
        node.target = local ? local->index : global_routine(name, std::nullopt, first).value();
        if (program_.routines[node.target].sort == Routine::Sort::global) {
            return add(node, first);
        }
    }
    if (!accept("(")) {
        refuse(first, refusal("unread.not_called", {name}));
    }
    node.children = list(")");
    if (is_function) {
        node.target =
            local ? local->index : global_routine(name, node.children.size(), first).value();
    }
    if (node.children.size() > program_.routines[node.target].parameters.size()) {
        refuse(first, refusal("unread.arguments", {name}));
    }
    return add(node, first);
}

NodeId Parser::library_name(size_t first, const std::string& space, std::string_view name) {
    if (const std::optional<double> number = number_named(name); number && space.empty()) {
        return add({.kind = Kind::number, .number = *number}, first);
    }
    if (space.empty() && is_one_of(name, {"true", "false"})) {
        return add({.kind = Kind::number,
                    .number = name == "true" ? 1.0 : 0.0,
                    .shape = {.is_integer = true, .is_bool = true}},
                   first);
    }
    if (space == "std::numbers" && (name == "pi" || (name == "pi_v" && accept("<")))) {
        const bool is_single = name == "pi_v" && peek() == "float";
        if (name == "pi_v" && !((accept("float") || accept("double")) && accept_closing_angle())) {
            refuse_token();
        }
        return add({.kind = Kind::number,
                    .number = is_single ? std::numbers::pi_v<float> : std::numbers::pi,
                    .shape = {.is_single = is_single}},
                   first);
    }
    Node node = math_node(name);
    if (node.op == Op::none || !is_one_of(space, {"", "::", node.op == Op::sincos ? "" : "std"})) {
        const std::string shown = abridged(program_.text(span_from(first)), 60);
        const Text reason = is_keyword(name) ? refusal("unread.keyword", {shown})
                                             : refusal("unread.unknown", {shown});
        refuse(first, skipped_words_.contains(name)
                          ? Text()
                          : reason + (is_one_of(name, {"MY_PI", "PI", "pi"}) ? refusal("unread.pi")
                                                                             : Text()));
    }
    if (node.shape.is_integer && node.op != Op::abs) {
        require_namespace(first, space, "std", name);
    }
    if (!accept("(")) {
        refuse(first, refusal("unread.not_called", {std::string(name)}));
    }
    do {
        // sincos is given the addresses of its two results.
        if (node.op == Op::sincos && !node.children.empty()) {
            expect("&");
        }
        node.children.push_back(assignment());
    } while (accept(","));
    expect(")", true);
    return add(node, first);
}

}  // namespace rasterlab::repair
