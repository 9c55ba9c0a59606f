// The checker's matrices: how they are made, and their methods.
#include <algorithm>

#include "common/grader/source/strict/checker.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab::repair {
namespace {

using Sort = Type::Sort;

Type entry_type(const Type& matrix) {
    return number_type(false, matrix.shape.is_single);
}

}  // namespace

void Checker::require_call(NodeId id, bool is_known_way) const {
    const Node& node = program_[id];
    if (!is_known_way && node.kind == Kind::construct) {
        refuse(id, refusal("unread.construction"));
    }
    if (!is_known_way) {
        refuse(id, node.op == Op::index ? refusal("unread.index")
                                        : refusal("unread.call", {node.spelling}));
    }
}

int Checker::size_in(NodeId id) {
    integer(id);
    const Node& node = program_[id];
    require_call(node.parent, node.kind != Kind::number || (node.number >= 1 && node.number <= 4));
    return node.kind == Kind::number ? static_cast<int>(node.number) : kAnySize;
}

Type Checker::construction(NodeId id, const Type& type) {
    const Node& node = program_[id];
    const std::vector<NodeId>& arguments = node.children;
    const auto count = static_cast<int>(arguments.size());
    const auto are_numbers = [&](int wanted) {
        std::ranges::for_each(arguments, [&](NodeId one) { number(one); });
        return count == wanted;
    };
    require_call(id, type.sort != Sort::unknown && !type.shape.is_unsigned);
    if (node.target > 0) {
        if (!type.is_matrix() || node.target != type.shape.rows || !are_numbers(type.size())) {
            refuse(id, refusal("unread.rows"));
        }
    } else if (type.sort == Sort::array) {
        require_call(id, count == 0 || (node.spelling == "{" && are_numbers(type.size())));
    } else if (type.sort == Sort::turn && count == 2) {
        number(arguments[0]);
        give(matrix_type(type, 3, 1, false), arguments[1]);
    } else if (type.sort == Sort::quaternion || type.sort == Sort::turn) {
        // The interpreter has no quaternions, only their matrices, so it must see how each is made.
        const bool is_of_turn = count == 1 && program_[arguments[0]].kind == Kind::construct &&
                                expression(arguments[0]).sort == Sort::turn;
        require_call(id, is_of_turn || (type.sort == Sort::quaternion && are_numbers(4)));
    } else if (count == 1 && program_[arguments[0]].spelling == "{" && type.is_vector()) {
        give(type, arguments[0]);
    } else if (count == 1) {
        const Type from = expression(arguments[0]);
        const bool takes_turn =
            from.sort == Sort::turn &&
            (type.sort == Sort::affine || (type.is_square() && type.shape.rows == 3));
        require_call(id, !takes_turn || from.shape.is_single == type.shape.is_single);
        if (!takes_turn) {
            require_fit(arguments[0], type, from);
        }
    } else if (count == 2 && type.is_matrix() && !type.is_vector()) {
        const int rows = size_in(arguments[0]);
        const int columns = size_in(arguments[1]);
        require_call(id, node.spelling == "(" &&
                             (type.shape.is_dynamic ||
                              (rows == type.shape.rows && columns == type.shape.columns)));
    } else {
        require_call(id, count == 0 || (type.is_vector() && are_numbers(type.size())));
    }
    return type;
}

Type Checker::constant(NodeId id) {
    const Node& node = program_[id];
    Type type = type_of(node.shape);
    if (node.op >= Op::unit_x) {
        const int index = static_cast<int>(node.op) - static_cast<int>(Op::unit_x);
        require_call(id, node.children.empty() && type.is_vector() && index < type.size());
    } else if (node.children.size() == 2) {
        const int rows = size_in(node.children[0]);
        const int columns = size_in(node.children[1]);
        require_call(id, type.is_matrix() && (type.shape.is_dynamic ||
                                              (rows == type.shape.rows &&
                                               columns == type.shape.columns && type.size() > 2)));
    } else {
        const bool is_unit_transform = type.sort == Sort::affine && node.op == Op::identity;
        require_call(id, node.children.empty() &&
                             ((type.is_matrix() && !type.shape.is_dynamic) || is_unit_transform));
    }
    type.is_lazy = type.is_matrix();
    return type;
}

Type Checker::filling(NodeId id, bool may_have_effect) {
    const std::vector<NodeId>& children = program_[id].children;
    const bool is_temporary = program_[children[0]].kind == Kind::construct;
    if (!is_temporary && !may_have_effect) {
        refuse(id, refusal("unread.side_effect"));
    }
    const Type matrix = is_temporary ? expression(children[0]) : writable(children[0]);
    if (!matrix.is_matrix()) {
        refuse(children[0],
               refusal("unread.needs", {described(matrix), refusal("type.any_matrix")}));
    }
    for (size_t i = 1; i < children.size(); ++i) {
        const Type entry = expression(children[i]);
        if (!entry.is_number() && !entry.is_matrix()) {
            refuse(children[i], refusal("unread.needs", {described(entry), refusal("type.value")}));
        }
        if (entry.is_matrix() && entry.shape.is_single != matrix.shape.is_single) {
            refuse(children[i], refusal("unread.mixed"));
        }
        // Eigen may refuse to compile a block that is larger than the whole.
        if (entry.is_matrix() && !matrix.shape.is_dynamic &&
            (entry.shape.rows > matrix.shape.rows || entry.shape.columns > matrix.shape.columns)) {
            refuse(children[i], refusal("unread.sizes", {described(matrix), described(entry)}));
        }
        if (reads_late(children[i], children[0], false)) {
            refuse(children[i], refusal("unread.aliasing"));
        }
    }
    return {Sort::filling, matrix.shape};
}

Type Checker::method(NodeId id, bool may_have_effect) {
    const Node& node = program_[id];
    const bool changes_object = node.op >= Op::normalize && node.op <= Op::set_zero;
    if (changes_object && !may_have_effect) {
        const bool has_twin = node.op == Op::normalize || node.op == Op::transpose_in_place;
        refuse(id, has_twin ? refusal("unread.no_result", {node.spelling})
                            : refusal("unread.side_effect"));
    }
    const Type object = changes_object ? writable(node.children[0]) : expression(node.children[0]);
    if (object.is_number() && node.spelling == "(") {
        refuse(id, refusal("unread.not_function",
                           {abridged(program_.text(program_[node.children[0]].span), 40)}));
    }
    if (node.op <= Op::index) {
        return entry(id, object);
    }
    if (!object.is_matrix()) {
        return turn_method(id, object);
    }
    if (node.op <= Op::column) {
        return part(id, object);
    }
    require_call(id, node.target == (node.op == Op::cast ? -1 : 0));
    const bool is_for_vectors = node.op >= Op::unit_orthogonal && node.op <= Op::as_diagonal;
    return is_for_vectors ? vector_method(id, object) : matrix_method(id, object);
}

Type Checker::entry(NodeId id, const Type& object) {
    const Node& node = program_[id];
    const size_t count = node.children.size() - 1;
    std::for_each(node.children.begin() + 1, node.children.end(),
                  [&](NodeId index) { integer(index); });
    if (node.op != Op::index) {
        require_call(id, count == 0 && object.is_vector() &&
                             static_cast<int>(node.op) - static_cast<int>(Op::x) < object.size());
    } else if (node.spelling == "[") {
        require_call(id, count == 1 && (object.is_vector() || object.sort == Sort::array));
    } else {
        const bool has_one_index = object.is_vector() || (object.is_matrix() && !object.is_lazy);
        require_call(id, count == 1
                             ? has_one_index
                             : count == 2 && (object.is_matrix() || object.sort == Sort::affine));
    }
    require_call(id, node.target == 0);
    Type type = entry_type(object);
    type.is_writable = object.is_writable && node.spelling != "coeff";
    return type;
}

Type Checker::part(NodeId id, const Type& object) {
    const Node& node = program_[id];
    const std::vector<NodeId> arguments(node.children.begin() + 1, node.children.end());
    std::ranges::for_each(arguments, [&](NodeId one) { integer(one); });
    const Shape& whole = object.shape;
    Type type = matrix_type(object, whole.rows, whole.columns, true);
    type.is_writable = object.is_writable;
    if (node.op >= Op::diagonal || node.op == Op::linear) {
        require_call(id, node.op != Op::linear && node.target == 0 &&
                             arguments.size() == (node.op == Op::diagonal ? 0 : 1));
        const int height =
            node.op == Op::diagonal ? std::min(whole.rows, whole.columns) : whole.rows;
        type.shape.rows = node.op == Op::row ? 1 : height;
        type.shape.columns = node.op == Op::row ? whole.columns : 1;
        return type;
    }
    // Its sizes come first in angle brackets, or else last in the parentheses.
    const bool is_of_vector = node.op >= Op::head;
    const int sizes = is_of_vector ? 1 : 2;
    const int count = node.op == Op::block || node.op == Op::segment ? 2 * sizes : sizes;
    require_call(id, static_cast<int>(arguments.size()) == count &&
                         (node.target == 0 || node.target == sizes) &&
                         (!is_of_vector || object.is_vector()));
    const int first = node.target == 0 ? count - sizes : 0;
    const int length = size_in(arguments[first]);
    type.shape.rows = is_of_vector && whole.rows == 1 ? 1 : length;
    type.shape.columns =
        is_of_vector ? (whole.rows == 1 ? length : 1) : size_in(arguments[first + 1]);
    type.shape.is_dynamic = node.target == 0 && (!is_of_vector || length == kAnySize);
    require_call(
        id, node.target == 0 || (type.shape.rows != kAnySize && type.shape.columns != kAnySize));
    return type;
}

Type Checker::vector_method(NodeId id, const Type& object) {
    const Node& node = program_[id];
    const Shape& shape = object.shape;
    const bool takes_other = node.op == Op::dot || node.op == Op::cross;
    const bool takes_any_size = node.op == Op::dot || node.op == Op::as_diagonal;
    // head(3) is a vector, but its length is not in its type.
    const auto has_fixed_size = [&](NodeId one) {
        return program_[one].op < Op::head || program_[one].op > Op::segment ||
               program_[one].target > 0;
    };
    require_call(id, object.is_vector() && node.children.size() == (takes_other ? 2 : 1) &&
                         (takes_any_size || object.size() == (node.spelling == "cross3" ? 4 : 3)));
    if (takes_other) {
        const Type other = expression(node.children[1]);
        require_call(id, other.is_vector());
        require_fit(node.children[1], object, other);
    }
    require_call(id, takes_any_size || std::ranges::all_of(node.children, has_fixed_size));
    if (node.op == Op::as_diagonal) {
        return {Sort::diagonal, matrix_type(object, object.size(), object.size(), true).shape,
                true};
    }
    if (node.op == Op::homogeneous) {
        return matrix_type(object, shape.rows == 1 ? 1 : 4, shape.rows == 1 ? 4 : 1, true);
    }
    return node.op == Op::dot ? entry_type(object)
                              : matrix_type(object, shape.rows, shape.columns, false);
}

Type Checker::matrix_method(NodeId id, const Type& object) {
    const Node& node = program_[id];
    const int rows = object.shape.rows;
    const int columns = object.shape.columns;
    if (node.op == Op::resize) {
        require_call(id, node.children.size() == 3 && object.shape.is_dynamic && !object.is_lazy &&
                             size_in(node.children[1]) == size_in(node.children[2]));
        return {Sort::nothing};
    }
    const bool needs_square = node.op == Op::inverse || node.op == Op::determinant ||
                              node.op == Op::trace || node.op == Op::transpose_in_place;
    const bool needs_size = node.op == Op::identity || node.op == Op::zero;
    require_call(id, node.children.size() == 1 && (!needs_square || object.is_square()) &&
                         !(needs_size && object.shape.is_dynamic) &&
                         !is_one_of(node.spelling, {"finished", "toRotationMatrix", "rotate"}));
    Type type =
        matrix_type(object, rows, columns, node.op != Op::normalized && node.spelling != "eval");
    switch (node.op) {
        case Op::transpose:
            return matrix_type(object, columns, rows, true);
        case Op::norm:
        case Op::squared_norm:
        case Op::trace:
        case Op::determinant:
            return entry_type(object);
        case Op::is_zero:
            return type_of({.is_integer = true, .is_bool = true});
        case Op::cast:
            require_call(id, type_of(node.shape).is_number() && !node.shape.is_integer);
            type.shape.is_single = node.shape.is_single;
            return type;
        default:
            return node.op >= Op::normalize && node.op <= Op::set_zero ? Type{Sort::nothing} : type;
    }
}

Type Checker::turn_method(NodeId id, const Type& object) {
    const Node& node = program_[id];
    const bool is_affine = object.sort == Sort::affine;
    if (is_affine && node.op == Op::rotate && node.children.size() == 2) {
        const Type turn = expression(node.children[1]);
        require_call(id, (turn.sort == Sort::turn || turn.sort == Sort::quaternion) &&
                             turn.shape.is_single == object.shape.is_single);
        return {Sort::nothing};
    }
    const bool gives_matrix =
        object.sort == Sort::filling
            ? node.spelling == "finished"
            : object.sort >= Sort::turn &&
                  is_one_of(node.spelling, {"matrix", is_affine ? "linear" : "toRotationMatrix"});
    require_call(id, node.children.size() == 1 && node.target == 0 &&
                         (gives_matrix || (is_affine && node.op == Op::set_identity)));
    const bool is_corner = node.op == Op::linear;
    Type type = matrix_type(object, is_corner ? 3 : object.shape.rows,
                            is_corner ? 3 : object.shape.columns, is_affine);
    type.is_writable = is_affine && object.is_writable;
    return gives_matrix ? type : Type{Sort::nothing};
}

}  // namespace rasterlab::repair
