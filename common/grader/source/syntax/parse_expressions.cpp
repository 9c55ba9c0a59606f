// The parser's expressions.
#include <cstdlib>
#include <numbers>

#include "common/grader/source/syntax/parser.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::repair {
namespace {

using Ops = std::vector<std::pair<std::string_view, Op>>;

// clang-format off
/// Longer spellings come before those that they start with.
const Ops kBinaryOps = {
    {"||", Op::either}, {"&&", Op::both}, {"==", Op::equal}, {"!=", Op::unequal}, {"<=", Op::at_most},
    {">=", Op::at_least}, {"<", Op::less}, {">", Op::greater}, {"+", Op::add}, {"-", Op::subtract},
    {"*", Op::multiply}, {"/", Op::divide}};
const Ops kAssignOps = {
    {"+=", Op::add}, {"-=", Op::subtract}, {"*=", Op::multiply}, {"/=", Op::divide}, {"=", Op::none}};
const Ops kMath = {
    {"sin", Op::sin}, {"cos", Op::cos}, {"tan", Op::tan}, {"asin", Op::asin}, {"acos", Op::acos},
    {"atan", Op::atan}, {"atan2", Op::atan2}, {"sqrt", Op::sqrt}, {"abs", Op::abs}, {"fabs", Op::abs},
    {"pow", Op::pow}};
const Ops kMethods = {
    {"x", Op::x}, {"y", Op::y}, {"z", Op::z}, {"w", Op::w}, {"coeff", Op::index}, {"coeffRef", Op::index},
    {"block", Op::block}, {"topLeftCorner", Op::top_left}, {"head", Op::head}, {"row", Op::row},
    {"col", Op::column}, {"transpose", Op::transpose}, {"adjoint", Op::transpose}, {"inverse", Op::inverse},
    {"norm", Op::norm}, {"squaredNorm", Op::squared_norm}, {"normalized", Op::normalized}, {"dot", Op::dot},
    {"cross", Op::cross}, {"homogeneous", Op::homogeneous}, {"asDiagonal", Op::as_diagonal},
    {"finished", Op::itself}, {"eval", Op::itself}, {"cast", Op::itself}, {"matrix", Op::itself},
    {"diagonal", Op::diagonal}, {"unitOrthogonal", Op::unit_orthogonal}, {"toRotationMatrix", Op::itself}, {"linear", Op::linear}, {"rotate", Op::rotate},
    {"normalize", Op::normalize}, {"transposeInPlace", Op::transpose_in_place},
    {"resize", Op::resize}, {"conservativeResize", Op::resize}, {"setIdentity", Op::set_identity}, {"setZero", Op::set_zero}};
const Ops kConstants = {
    {"Identity", Op::identity}, {"Zero", Op::zero}, {"UnitX", Op::unit_x}, {"UnitY", Op::unit_y},
    {"UnitZ", Op::unit_z}};
// clang-format on

Op op_named(const Ops& ops, std::string_view name) {
    for (const auto& [spelling, op] : ops) {
        if (spelling == name) {
            return op;
        }
    }
    return Op::none;
}

}  // namespace

int precedence_of(Op op) {
    if (op == Op::multiply || op == Op::divide) {
        return 5;
    }
    if (op == Op::add || op == Op::subtract) {
        return 4;
    }
    return op == Op::either ? 1 : op == Op::both ? 2 : 3;
}

std::vector<NodeId> Parser::list(std::string_view closer) {
    std::vector<NodeId> items;
    while (!accept(closer)) {
        items.push_back(assignment());
        if (peek() != closer) {
            expect(",");
        }
    }
    return items;
}

NodeId Parser::expressions() {
    const size_t first = at_;
    Node node{Kind::block, Op::none, {assignment()}};
    if (accept("<<")) {
        node.kind = Kind::fill;
        node.children.push_back(assignment());
    }
    while (accept(",")) {
        node.children.push_back(assignment());
    }
    return node.children.size() == 1 ? node.children[0] : add(node, first);
}

NodeId Parser::assignment() {
    const Nesting nesting(depth_);
    const size_t first = at_;
    const NodeId left = binary(1);
    if (accept("?")) {
        const NodeId if_true = assignment();
        expect(":");
        return add({Kind::choice, Op::none, {left, if_true, assignment()}}, first);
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
    for (int length = 0; length < kMaxNesting; ++length) {
        const size_t before = at_;
        Op found = Op::none;
        const bool is_other =
            accept("<<") || accept("+=") || accept("-=") || accept("*=") || accept("/=");
        for (const auto& [spelling, op] : kBinaryOps) {
            found = !is_other && found == Op::none && accept(spelling) ? op : found;
        }
        if (found == Op::none || precedence_of(found) < least_precedence) {
            at_ = before;
            return left;
        }
        left = add({Kind::binary, found, {left, binary(precedence_of(found) + 1)}}, first);
    }
    throw NotUnderstood();
}

NodeId Parser::unary() {
    const Nesting nesting(depth_);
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

NodeId Parser::postfix() {
    const size_t first = at_;
    NodeId object = primary();
    for (int length = 0; length < kMaxNesting; ++length) {
        Node node{Kind::method, Op::index, {object}};
        if (accept("++") || accept("--")) {
            node.kind = Kind::step;
            node.op = code_.spelling(tokens_[at_ - 1]) == "+" ? Op::add : Op::subtract;
            return add(node, first);
        }
        if (accept(".")) {
            node.op = op_named(kMethods, word());
            // block<3, 3>(0, 0) is kept as block(3, 3, 0, 0), with `target` saying so.
            for (bool is_open = accept("<"); is_open; is_open = !accept(">")) {
                if (!type()) {
                    node.children.push_back(primary());
                    ++node.target;
                }
                accept(",");
            }
        } else if (!is_one_of(peek(), {"(", "["})) {
            return object;
        }
        if (node.op == Op::none || (!accept("(") && !accept("["))) {
            break;
        }
        for (const NodeId argument : list(code_.spelling(tokens_[at_ - 1]) == "[" ? "]" : ")")) {
            node.children.push_back(argument);
        }
        object = add(node, first);
    }
    throw NotUnderstood();
}

NodeId Parser::construct(Shape shape, size_t first) {
    Node node{Kind::construct};
    const bool is_braced = !accept("(");
    if (is_braced) {
        expect("{");
    }
    // Rows in braces of their own are kept as one list.
    if (is_braced && peek() == "{") {
        shape = {};
        for (; accept("{"); accept(","), ++shape.rows) {
            const std::vector<NodeId> row = list("}");
            shape.columns = static_cast<int>(row.size());
            append(node.children, row);
        }
        expect("}");
    } else {
        node.children = list(is_braced ? "}" : ")");
    }
    if (shape.rows > 4 || shape.columns > 4) {
        throw NotUnderstood();
    }
    node.shape = shape;
    if (shape.is_quaternion && node.children.size() == 1) {
        program_.nodes[node.children[0]].shape.is_quaternion = true;
    }
    return add(node, first);
}

NodeId Parser::primary() {
    const size_t first = at_;
    if (accept("(")) {
        const NodeId inside = expressions();
        expect(")");
        return add({Kind::group, Op::none, {inside}}, first);
    }
    if (peek() == "{") {
        return construct({.is_open = true}, first);
    }
    if (at_ < tokens_.size() && tokens_[at_].kind == Token::Kind::number) {
        const std::string digits(peek());
        ++at_;
        return add({.kind = Kind::number,
                    .number = std::strtod(digits.c_str(), nullptr),
                    .shape = {.is_integer = digits.find_first_of(".eE") == std::string::npos}},
                   first);
    }
    const bool is_cast = accept("static_cast") && accept("<");
    const std::optional<Shape> shape = type();
    if (!shape) {
        return named();
    }
    if (is_cast) {
        expect(">");
    }
    if (!accept("::")) {
        return construct(*shape, first);
    }
    const Op op = op_named(kConstants, word());
    if (op == Op::none || !accept("(")) {
        throw NotUnderstood();
    }
    return add({.kind = Kind::constant, .op = op, .children = list(")"), .shape = *shape}, first);
}

NodeId Parser::named() {
    const size_t first = at_;
    accept("::");
    std::string_view name = word();
    while (accept("::")) {
        name = word();
    }
    if (const std::optional<int> variable = variable_named(name); variable && at_ == first + 1) {
        return add({.kind = Kind::variable, .target = *variable}, first);
    }
    const bool is_standard = code_.spelling(tokens_[first]) == "std";
    if (is_one_of(name, {"M_PI", "EIGEN_PI", "CV_PI"}) || (is_standard && name.starts_with("pi"))) {
        if (name == "pi_v" && accept("<") && type()) {
            expect(">");
        }
        return add({.kind = Kind::number, .number = std::numbers::pi}, first);
    }
    if (is_one_of(name, {"true", "false"})) {
        return add({.kind = Kind::number, .number = name == "true" ? 1.0 : 0.0}, first);
    }
    if (!accept("(")) {
        return add({.kind = Kind::call, .target = routine_named(name, std::nullopt)}, first);
    }
    const std::vector<NodeId> arguments = list(")");
    // sinf and sinl are sin.
    const bool has_suffix =
        op_named(kMath, name) == Op::none && contains("fl", name.substr(name.size() - 1));
    if (const Op op = op_named(kMath, name.substr(0, name.size() - (has_suffix ? 1 : 0)));
        op != Op::none && !arguments.empty()) {
        return add({Kind::math, op, arguments}, first);
    }
    return add({Kind::call, Op::none, arguments, routine_named(name, arguments.size())}, first);
}

}  // namespace rasterlab::repair
