#include "common/grader/repair/value.hpp"

#include <Eigen/Geometry>
#include <Eigen/LU>
#include <cmath>

namespace rasterlab::repair {
namespace {

double apply_to_numbers(Op op, double a, double b) {
    // clang-format off
    switch (op) {
        case Op::add: return a + b;
        case Op::subtract: return a - b;
        case Op::multiply: return a * b;
        case Op::divide: return a / b;
        case Op::less: return a < b ? 1 : 0;
        case Op::greater: return a > b ? 1 : 0;
        case Op::at_most: return a <= b ? 1 : 0;
        case Op::at_least: return a >= b ? 1 : 0;
        case Op::equal: return a == b ? 1 : 0;
        case Op::unequal: return a != b ? 1 : 0;
        case Op::both: return a != 0 && b != 0 ? 1 : 0;
        default: return a != 0 || b != 0 ? 1 : 0;
    }
    // clang-format on
}

/// A value's entries as Eigen's matrix of the same shape, and a row's or a column's as a vector.
using Entries = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor, 4, 4>;

auto matrix_in(const Value& value) {
    return Eigen::Map<const Entries, 0, Eigen::OuterStride<4>>(value.entries.data(), value.rows,
                                                               value.columns);
}

/// Padded with zeros.
Eigen::Vector4d vector_in(const Value& value) {
    Eigen::Vector4d vector = Eigen::Vector4d::Zero();
    for (int i = 0; i < value.size(); ++i) {
        vector[i] = value[i];
    }
    return vector;
}

/// In the corner of an identity, which leaves its inverse in the corner of the whole one's.
Eigen::Matrix4d padded(const Value& value) {
    Eigen::Matrix4d whole = Eigen::Matrix4d::Identity();
    whole.topLeftCorner(value.rows, value.columns) = matrix_in(value);
    return whole;
}

template <typename Matrix>
Value value_of(const Matrix& matrix) {
    Value value = diagonal_matrix(static_cast<int>(matrix.rows()), static_cast<int>(matrix.cols()));
    Eigen::Map<Entries, 0, Eigen::OuterStride<4>>(value.entries.data(), value.rows, value.columns) =
        matrix;
    return value;
}

Value scaled(const Value& matrix, double factor) {
    return value_of(matrix_in(matrix) * factor);
}

Value transposed(const Value& matrix) {
    return value_of(matrix_in(matrix).transpose());
}

Value corner_of(const Eigen::Matrix4d& matrix, int rows, int columns) {
    return value_of(matrix.topLeftCorner(rows, columns));
}

bool is_vector(const Value& value) {
    return value.rows == 1 || value.columns == 1;
}

bool apply_to_vector(Op op, Value& vector, const Value& other) {
    const int size = vector.size();
    const bool takes_other = op == Op::dot || op == Op::cross;
    const bool other_fits = !takes_other || (is_vector(other) && other.size() == size);
    const bool needs_three = op == Op::cross || op == Op::homogeneous || op == Op::turn_about ||
                             op == Op::unit_orthogonal;
    if (!is_vector(vector) || !other_fits || (needs_three && size != 3)) {
        return false;
    }
    const Eigen::Vector4d v = vector_in(vector);
    const Eigen::Vector3d xyz = v.head<3>();
    if (op == Op::dot) {
        vector.set_number(v.dot(vector_in(other)));
    } else if (op == Op::squared_norm || op == Op::norm) {
        vector.set_number(op == Op::norm ? v.norm() : v.squaredNorm());
    } else if (op == Op::cross) {
        vector = value_of(xyz.cross(vector_in(other).head<3>()));
    } else if (op == Op::unit_orthogonal) {
        vector = value_of(xyz.unitOrthogonal());
    } else if (op == Op::homogeneous) {
        vector = value_of(Eigen::Vector4d(xyz.homogeneous()));
    } else if (op == Op::turn_about) {
        vector = value_of(Eigen::AngleAxisd(other.number(), xyz).toRotationMatrix());
    } else if (op == Op::as_diagonal) {
        vector = corner_of(v.asDiagonal(), size, size);
    } else if (v.norm() > 0) {
        vector = scaled(vector, 1 / v.norm());
    }
    return true;
}

}  // namespace

Value diagonal_matrix(int rows, int columns, double diagonal) {
    Value matrix;
    matrix.rows = rows;
    matrix.columns = columns;
    matrix.entries.fill(0);
    for (int i = 0; i < rows && i < columns; ++i) {
        matrix.at(i, i) = diagonal;
    }
    return matrix;
}

bool apply_binary(Op op, Value& left, const Value& right) {
    if (left.is_number() && right.is_number()) {
        const double result = apply_to_numbers(op, left.number(), right.number());
        const bool is_whole = left.is_integer && right.is_integer;
        left.set_number(is_whole && op == Op::divide ? std::trunc(result) : result, is_whole);
    } else if (right.is_number() && (op == Op::multiply || op == Op::divide)) {
        left = scaled(left, op == Op::divide ? 1 / right.number() : right.number());
    } else if (left.is_number() && op == Op::multiply) {
        left = scaled(right, left.number());
    } else if (op == Op::multiply && left.columns == right.rows) {
        left = value_of(matrix_in(left).lazyProduct(matrix_in(right)));
    } else if ((op == Op::add || op == Op::subtract) && left.rows == right.rows &&
               left.columns == right.columns) {
        left = value_of(matrix_in(left) + (op == Op::add ? 1.0 : -1.0) * matrix_in(right));
    } else {
        return false;
    }
    return true;
}

bool apply_method(Op op, Value& object, const Value& argument) {
    if (object.is_number() || (op == Op::inverse && object.rows != object.columns)) {
        return false;
    }
    if (op == Op::transpose || op == Op::transpose_in_place) {
        object = transposed(object);
    } else if (op == Op::rotate) {
        Value turn = argument;
        return convert(turn, {.rows = 4, .columns = 4, .is_affine = true}) &&
               apply_binary(Op::multiply, object, turn);
    } else if (op == Op::inverse) {
        object = corner_of(padded(object).inverse(), object.rows, object.columns);
    } else if (op == Op::set_identity || op == Op::set_zero) {
        object = diagonal_matrix(object.rows, object.columns, op == Op::set_identity ? 1 : 0);
    } else if (op != Op::itself) {
        return apply_to_vector(op, object, argument);
    }
    return true;
}

bool apply_quaternion(Value& vector, double w, double scale) {
    if (!is_vector(vector) || vector.size() != 3) {
        return false;
    }
    const Eigen::Quaterniond turn(w, scale * vector[0], scale * vector[1], scale * vector[2]);
    vector = value_of(turn.toRotationMatrix());
    return true;
}

bool convert(Value& value, const Shape& shape) {
    if (shape.is_open && !shape.is_integer) {
        return true;
    }
    if (shape.rows == 0) {
        const bool fits = value.size() <= 1;
        value.set_number(shape.is_integer ? std::trunc(value.number()) : value.number(),
                         shape.is_integer);
        return fits;
    }
    if (shape.is_affine && value.rows == 3 && value.columns == 3) {
        value = corner_of(padded(value), 4, 4);
    }
    // Eigen turns a row into a column by itself.
    if (is_vector(value) && value.rows == shape.columns && value.columns == shape.rows) {
        value = transposed(value);
    }
    return value.rows == shape.rows && value.columns == shape.columns;
}

double apply_math(Op op, double first, double second) {
    // clang-format off
    switch (op) {
        case Op::sin: return std::sin(first);
        case Op::cos: return std::cos(first);
        case Op::tan: return std::tan(first);
        case Op::asin: return std::asin(first);
        case Op::acos: return std::acos(first);
        case Op::atan: return std::atan(first);
        case Op::atan2: return std::atan2(first, second);
        case Op::sqrt: return std::sqrt(first);
        case Op::pow: return std::pow(first, second);
        default: return std::abs(first);
    }
    // clang-format on
}

}  // namespace rasterlab::repair
