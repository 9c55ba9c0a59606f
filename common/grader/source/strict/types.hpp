#pragma once

#include "common/grader/source/syntax/syntax.hpp"

namespace rasterlab::repair {

/// The rows or columns of a matrix whose size is known only when it runs.
constexpr int kAnySize = -1;

/// What a compiler knows of an expression.
struct Type {
    enum class Sort {
        /// Its declaration was refused.
        unknown,
        nothing,
        number,
        text,
        matrix,
        array,
        /// What asDiagonal gives.
        diagonal,
        /// What `matrix << ...` gives.
        filling,
        turn,
        quaternion,
        affine
    };
    Sort sort = Sort::unknown;
    /// Its size, and the type of its numbers.
    Shape shape = {};
    /// Eigen keeps the formula, and works out each entry when it is asked for.
    bool is_lazy = false;
    bool is_writable = false;

    bool is_number() const { return sort == Sort::number; }
    bool is_integer() const { return is_number() && shape.is_integer; }
    bool is_matrix() const { return sort == Sort::matrix; }
    bool is_square() const { return is_matrix() && shape.rows == shape.columns; }
    /// As its type says. A block whose size is among its arguments never is one.
    bool is_vector() const {
        return is_matrix() && !shape.is_dynamic && (shape.rows == 1 || shape.columns == 1);
    }
    int size() const { return shape.rows * shape.columns; }
};

/// Of a variable that is declared with it. Unknown for auto.
Type type_of(const Shape& shape);

Type number_type(bool is_integer, bool is_single);

/// Of arithmetic on the two numbers.
Type common_type(const Type& one, const Type& other);

/// A matrix of the same numbers as `like`, with that size.
Type matrix_type(const Type& like, int rows, int columns, bool is_lazy);

bool is_same(const Type& one, const Type& other);
bool may_be_equal(int size, int other_size);

/// "a 4 x 4 matrix" and the like.
Text described(const Type& type);

}  // namespace rasterlab::repair
