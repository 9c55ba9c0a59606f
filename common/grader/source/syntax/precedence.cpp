#include "common/grader/source/syntax/parser.hpp"

namespace rasterlab::repair {
namespace {

/// Such as (float)x.
bool is_cast(const Program& program, const Node& node) {
    return node.kind == Kind::construct && node.children.size() == 1 &&
           program[node.children[0]].span.end == node.span.end;
}

}  // namespace

int precedence_of(Op op) {
    if (op == Op::multiply || op == Op::divide || op == Op::remainder) {
        return 6;
    }
    if (op == Op::add || op == Op::subtract) {
        return 5;
    }
    if (op == Op::either || op == Op::both) {
        return op == Op::either ? 1 : 2;
    }
    return op == Op::equal || op == Op::unequal ? 3 : 4;
}

int precedence_of(const Program& program, const Node& node) {
    if (node.kind == Kind::binary) {
        return precedence_of(node.op);
    }
    if (node.kind == Kind::choice || node.kind == Kind::assign) {
        return 0;
    }
    return node.kind == Kind::unary || is_cast(program, node) ? kUnaryPrecedence
                                                              : kUnaryPrecedence + 1;
}

int precedence_needed(const Program& program, const Node& parent, size_t child) {
    if (parent.kind == Kind::binary) {
        return precedence_of(parent.op) + static_cast<int>(child);
    }
    if (parent.kind == Kind::method && child == 0) {
        return kUnaryPrecedence + 1;
    }
    if ((parent.kind == Kind::fill && child == 1) || parent.kind == Kind::print) {
        return precedence_of(Op::add);
    }
    if (parent.kind == Kind::choice && child == 0) {
        return 1;
    }
    return parent.kind == Kind::unary || is_cast(program, parent) ? kUnaryPrecedence : 0;
}

}  // namespace rasterlab::repair
