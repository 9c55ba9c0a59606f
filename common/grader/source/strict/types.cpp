#include "common/grader/source/strict/types.hpp"

#include <array>

#include "common/grader/source/syntax/refusals.hpp"

namespace rasterlab::repair {

Type type_of(const Shape& shape) {
    Type type{Type::Sort::matrix, shape};
    type.shape.is_open = false;
    if (shape.is_dynamic) {
        type.shape.rows = type.shape.columns = kAnySize;
    } else if (shape.is_open || shape.rows == 0) {
        type.sort = shape.is_open ? Type::Sort::unknown : Type::Sort::number;
    } else if (shape.is_turn || shape.is_quaternion) {
        type.sort = shape.is_turn ? Type::Sort::turn : Type::Sort::quaternion;
    } else if (shape.is_affine || shape.is_array) {
        type.sort = shape.is_affine ? Type::Sort::affine : Type::Sort::array;
    }
    return type;
}

Type number_type(bool is_integer, bool is_single) {
    return type_of({.is_integer = is_integer, .is_single = is_single});
}

Type common_type(const Type& one, const Type& other) {
    const auto is_double = [](const Type& type) {
        return !type.shape.is_integer && !type.shape.is_single;
    };
    const bool is_integer = one.shape.is_integer && other.shape.is_integer;
    return number_type(is_integer, !is_integer && !is_double(one) && !is_double(other));
}

Type matrix_type(const Type& like, int rows, int columns, bool is_lazy) {
    return {Type::Sort::matrix,
            {.rows = rows,
             .columns = columns,
             .is_single = like.shape.is_single,
             .is_dynamic = like.shape.is_dynamic},
            is_lazy};
}

bool is_same(const Type& one, const Type& other) {
    const Shape& a = one.shape;
    const Shape& b = other.shape;
    return one.sort == other.sort && one.is_lazy == other.is_lazy && a.rows == b.rows &&
           a.columns == b.columns && a.is_integer == b.is_integer && a.is_bool == b.is_bool &&
           a.is_single == b.is_single;
}

bool may_be_equal(int size, int other_size) {
    return size == other_size || size == kAnySize || other_size == kAnySize;
}

Text described(const Type& type) {
    if (type.is_matrix()) {
        const bool has_size = type.shape.rows != kAnySize && type.shape.columns != kAnySize;
        return has_size ? refusal("type.matrix", {type.shape.rows, type.shape.columns})
                        : refusal("type.any_matrix");
    }
    if (type.is_number()) {
        return type.is_integer() ? refusal("type.integer") : refusal("type.number");
    }
    if (type.sort >= Type::Sort::turn) {
        const char* name = std::array{"AngleAxis", "Quaternion", "Affine3"}.at(
            static_cast<size_t>(type.sort) - static_cast<size_t>(Type::Sort::turn));
        return refusal("type.named", {std::string(name) + (type.shape.is_single ? "f" : "d")});
    }
    return type.sort == Type::Sort::nothing ? refusal("type.nothing") : refusal("type.other");
}

}  // namespace rasterlab::repair
