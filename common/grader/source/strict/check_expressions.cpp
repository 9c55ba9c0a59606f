// The checker's arithmetic, assignments and calls.
#include <algorithm>

#include "common/grader/source/strict/checker.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::repair {
namespace {

using Sort = Type::Sort;

std::string sign_of(Op op) {
    return std::array{"+", "-", "*", "/", "%", "<", ">", "<=", ">=", "==", "!=", "&&", "||"}.at(
        static_cast<size_t>(op) - static_cast<size_t>(Op::add));
}

Type truth_type() {
    return type_of({.is_integer = true, .is_bool = true});
}

/// A row times a column, which Eigen turns into a number where one is needed.
bool is_inner_product(const Type& type) {
    return type.is_matrix() && type.size() == 1 && type.is_lazy && !type.shape.is_dynamic;
}

}  // namespace

Type Checker::expression(NodeId id, bool may_have_effect) {
    if (++work_ > 10 * kMaxNodes) {
        refuse(id, refusal("unread.too_large"));
    }
    const Type type = type_from_children(id, may_have_effect);
    if (type.sort == Sort::unknown) {
        refuse(id, {});
    }
    return types_[id] = type;
}

Type Checker::type_from_children(NodeId id, bool may_have_effect) {
    const Node& node = program_[id];
    const std::vector<NodeId>& children = node.children;
    switch (node.kind) {
        case Kind::number:
            return type_of(node.shape);
        case Kind::text:
            std::ranges::for_each(children, [&](NodeId child) { number(child); });
            return {Sort::text};
        case Kind::variable:
            return variable(id);
        case Kind::group:
            return expression(children[0], may_have_effect);
        case Kind::unary: {
            const Type operand = expression(children[0]);
            if (operand.is_matrix() && node.op == Op::negate) {
                return matrix_type(operand, operand.shape.rows, operand.shape.columns, true);
            }
            require_fit(children[0], number_type(false, false), operand);
            return node.op == Op::deny ? truth_type() : common_type(operand, operand);
        }
        case Kind::binary: {
            const Type left = expression(children[0]);
            return arithmetic(id, node.op, left, expression(children[1]));
        }
        case Kind::choice:
            return choice(id);
        case Kind::assign:
        case Kind::step:
            if (!may_have_effect) {
                refuse(id, refusal("unread.side_effect"));
            }
            return assignment(id);
        case Kind::math:
            return math(id, may_have_effect);
        case Kind::call:
            return call(id, may_have_effect);
        case Kind::method:
            return method(id, may_have_effect);
        case Kind::constant:
            return constant(id);
        case Kind::construct:
            return construction(id, type_of(node.shape));
        case Kind::fill:
            return filling(id, may_have_effect);
        default:
            refuse(id, refusal("unread.unexpected", {std::string(",")}));
    }
}

Type Checker::number(NodeId id) {
    const Type type = expression(id);
    if (!type.is_number()) {
        refuse(id, refusal("unread.needs", {described(type), refusal("type.number")}));
    }
    return type;
}

void Checker::integer(NodeId id) {
    if (const Type type = expression(id); !type.is_integer() || type.shape.is_bool) {
        refuse(id, refusal("unread.needs", {described(type), refusal("type.integer")}));
    }
}

Type Checker::variable(NodeId id) {
    const Node& node = program_[id];
    Type type = variables_[node.target].type;
    type.is_writable = !program_.variables[node.target].is_constant && !type.is_lazy;
    // Arithmetic on an unsigned number wraps around below zero.
    if (type.shape.is_unsigned) {
        const Node& user = program_[node.parent == kNoNode ? id : node.parent];
        const bool is_compared = user.kind == Kind::binary && user.op >= Op::less &&
                                 program_[user.children[1]].kind == Kind::number;
        if (!is_compared && user.kind != Kind::method &&
            !(user.kind == Kind::step && user.op == Op::add)) {
            refuse(id, refusal("unread.unsigned"));
        }
    }
    return type;
}

Type Checker::arithmetic(NodeId id, Op op, const Type& left, const Type& right) const {
    const Shape& a = left.shape;
    const Shape& b = right.shape;
    if (left.is_number() && op == Op::both && right.sort == Sort::text) {
        return truth_type();
    }
    if (left.is_number() && right.is_number() &&
        (op != Op::remainder || (a.is_integer && b.is_integer))) {
        return op >= Op::less ? truth_type() : common_type(left, right);
    }
    if (left.is_matrix() && right.is_number() && !b.is_bool &&
        (op == Op::multiply || op == Op::divide)) {
        return matrix_type(left, a.rows, a.columns, true);
    }
    if (left.is_number() && !a.is_bool && right.is_matrix() && op == Op::multiply) {
        return matrix_type(right, b.rows, b.columns, true);
    }
    const auto multiplies = [](const Type& one, const Type& other) {
        return other.is_matrix() &&
               (one.is_matrix() || one.sort == Sort::diagonal || one.sort == Sort::turn);
    };
    const bool are_affine = left.sort == Sort::affine && right.sort == Sort::affine;
    const bool is_product =
        op == Op::multiply && (multiplies(left, right) || multiplies(right, left) || are_affine);
    const bool is_test = op == Op::equal || op == Op::unequal;
    if (!is_product && !(left.is_matrix() && right.is_matrix() &&
                         (op == Op::add || op == Op::subtract || is_test))) {
        refuse(id, refusal("unread.operands", {sign_of(op), described(left), described(right)}));
    }
    if (a.is_single != b.is_single) {
        refuse(id, refusal("unread.mixed"));
    }
    if (is_product ? !may_be_equal(a.columns, b.rows)
                   : !may_be_equal(a.rows, b.rows) || !may_be_equal(a.columns, b.columns)) {
        refuse(id, refusal("unread.sizes", {described(left), described(right)}));
    }
    if (is_test || are_affine) {
        return is_test ? truth_type() : Type{Sort::affine, a};
    }
    Type result = matrix_type(left, a.rows, b.columns, true);
    result.shape.is_dynamic = a.is_dynamic || b.is_dynamic;
    return result;
}

Type Checker::choice(NodeId id) {
    const std::vector<NodeId>& children = program_[id].children;
    number(children[0]);
    Type one = expression(children[1]);
    const Type other = expression(children[2]);
    one.is_writable = false;
    if (one.is_number() && other.is_number()) {
        program_.nodes[id].shape = common_type(one, other).shape;
        return common_type(one, other);
    }
    if (!is_same(one, other) || one.is_lazy || !one.is_matrix()) {
        refuse(id,
               refusal("unread.operands", {std::string("?:"), described(one), described(other)}));
    }
    return one;
}

Type Checker::writable(NodeId id) {
    const Type type = expression(id);
    const int changed = variable_in(id);
    if (!type.is_writable || changed < 0 || variables_[changed].owner != routine_) {
        refuse(id, refusal("unread.not_writable"));
    }
    if (const NodeId watcher = variables_[changed].watcher; watcher != kNoNode) {
        const bool is_reference = program_.variables[program_[watcher].target].is_reference;
        refuse(watcher,
               is_reference ? refusal("unread.declaration") : refusal("unread.auto_formula"));
    }
    return type;
}

Type Checker::assignment(NodeId id) {
    const Node& node = program_[id];
    const NodeId place = node.children[0];
    Type to = writable(place);
    to.is_writable = false;
    if (node.kind == Kind::step) {
        return number(place);
    }
    const NodeId value = node.children[1];
    if (node.op == Op::none && program_[value].kind == Kind::construct &&
        type_of(program_[value].shape).sort == Sort::unknown && !to.is_lazy &&
        to.sort != Sort::array) {
        give(to, value);
        return to;
    }
    const Type from = expression(value, program_[value].kind == Kind::assign);
    const bool is_whole = !to.is_lazy && to.is_matrix() && !to.shape.is_dynamic;
    if (node.op != Op::none) {
        // A column may be added to a row, as it may be assigned to one.
        const bool adds_vector = (node.op == Op::add || node.op == Op::subtract) && to.is_vector();
        require_fit(id, to, adds_vector ? from : arithmetic(id, node.op, to, from));
    } else if (from.sort == Sort::turn && (to.sort == Sort::affine || is_whole)) {
        require_fit(id, matrix_type(to, 3, 3, false), matrix_type(from, 3, 3, false));
        require_fit(id, to, to.is_matrix() ? matrix_type(from, 3, 3, false) : to);
    } else if (to.sort == Sort::affine && from.is_square() && from.shape.rows >= 3) {
        require_fit(id, matrix_type(to, from.shape.rows, from.shape.rows, false), from);
    } else {
        require_fit(id, to, from);
    }
    if (reads_late(value, place, true)) {
        refuse(id, refusal("unread.aliasing"));
    }
    return to;
}

Type Checker::math(NodeId id, bool may_have_effect) {
    const Node& node = program_[id];
    const std::vector<NodeId>& children = node.children;
    const size_t usual_count =
        node.op == Op::atan2 || node.op == Op::pow || node.op >= Op::hypot ? 2 : 1;
    require_call(id, children.size() == (node.op == Op::sincos ? 3 : usual_count));
    if (node.op >= Op::sincos && !may_have_effect) {
        refuse(id, refusal("unread.side_effect"));
    }
    if (node.op == Op::sincos) {
        const Type result = number_type(false, node.shape.is_single);
        number(children[0]);
        require_call(id, node.spelling != "sincosl" && is_same(writable(children[1]), result) &&
                             is_same(writable(children[2]), result));
        return {Sort::nothing};
    }
    if (node.op == Op::swap) {
        require_call(id, is_same(writable(children[0]), writable(children[1])) &&
                             !types_[children[0]].is_lazy);
        return {Sort::nothing};
    }
    const Type first = number(children[0]);
    const Type last = children.size() > 1 ? number(children[1]) : first;
    if (node.shape.is_integer) {
        require_call(id, is_same(first, last));
        return common_type(first, last);
    }
    return number_type(false, node.shape.is_open ? first.shape.is_single && last.shape.is_single
                                                 : node.shape.is_single);
}

Type Checker::call(NodeId id, bool may_have_effect) {
    const Node& node = program_[id];
    const Routine& routine = program_.routines[node.target];
    if (routine.sort == Routine::Sort::macro) {
        return macro(id);
    }
    for (size_t i = 0; i < routine.parameters.size(); ++i) {
        const Variable& parameter = program_.variables[routine.parameters[i]];
        const bool is_result = parameter.is_reference && !parameter.is_constant;
        if (i >= node.children.size()) {
            require_call(id, parameter.default_value != kNoNode);
        } else if (!is_result && type_of(parameter.shape).sort != Sort::unknown) {
            give(type_of(parameter.shape), node.children[i]);
        } else if (is_result) {
            const NodeId place = node.children[i];
            const auto is_same_variable = [&](NodeId other) {
                return variable_in(other) == variable_in(place);
            };
            require_call(id, is_same(writable(place), type_of(parameter.shape)));
            if (!may_have_effect || std::ranges::count_if(node.children, is_same_variable) > 1) {
                refuse(id, may_have_effect ? refusal("unread.same_argument")
                                           : refusal("unread.side_effect"));
            }
        }
    }
    const Type result = check_routine(node.target);
    if (result.shape.is_unsigned) {
        refuse(id, refusal("unread.unsigned"));
    }
    return result;
}

void Checker::give(const Type& to, NodeId id) {
    const Node& node = program_[id];
    if (node.kind == Kind::construct && type_of(node.shape).sort == Sort::unknown &&
        node.spelling == "{") {
        // A list in braces takes the type that is needed.
        program_.nodes[id].shape = to.shape;
    }
    const Type from = expression(id);
    if (to.shape.is_unsigned && node.kind != Kind::number) {
        refuse(id, refusal("unread.unsigned"));
    }
    if (to.sort != Sort::array || node.kind != Kind::construct) {
        require_fit(id, to, from);
    }
}

void Checker::require_fit(NodeId id, const Type& to, const Type& from) const {
    const Shape& a = to.shape;
    const Shape& b = from.shape;
    const bool is_product = program_[id].kind == Kind::assign || program_[id].op == Op::multiply;
    if (to.is_number() && (from.is_number() || (is_inner_product(from) && is_product))) {
        return;
    }
    const bool is_matrix = to.is_matrix() && (from.is_matrix() || from.sort == Sort::diagonal);
    if (!is_matrix && (to.sort != from.sort || to.sort < Sort::turn)) {
        refuse(id, refusal("unread.needs", {described(from), described(to)}));
    }
    if (a.is_single != b.is_single) {
        refuse(id, refusal("unread.mixed"));
    }
    const bool is_turned_vector = to.is_vector() && from.is_vector() && to.size() == from.size();
    if (!is_turned_vector &&
        !(may_be_equal(a.rows, b.rows) && may_be_equal(a.columns, b.columns))) {
        refuse(id, refusal("unread.needs", {described(from), described(to)}));
    }
}

}  // namespace rasterlab::repair
