#include "common/grader/repair/value.hpp"

#include <Eigen/Geometry>
#include <Eigen/LU>
#include <algorithm>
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
        case Op::remainder: return std::fmod(a, b);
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

double rounded(double number, bool is_single) {
    return is_single ? static_cast<float>(number) : number;
}

/// A matrix whose entries are `entry(row, column)`.
template <typename Entry>
Value matrix_of(int rows, int columns, bool is_single, Entry entry) {
    Value value = diagonal_matrix(rows, columns, 0, is_single);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            value.at(row, column) = rounded(entry(row, column), is_single);
        }
    }
    return value;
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
    return Eigen::Matrix<double, 4, 4, Eigen::RowMajor>(padded_entries(value).data());
}

/// Eigen first converts the number to the matrix's type.
Value scaled(const Value& matrix, Op op, double number) {
    const double factor = rounded(number, matrix.is_single);
    return matrix_of(matrix.rows, matrix.columns, matrix.is_single, [&](int row, int column) {
        return apply_to_numbers(op, matrix.at(row, column), factor);
    });
}

Value product(const Value& left, const Value& right) {
    const bool is_single = left.is_single;
    return matrix_of(left.rows, right.columns, is_single, [&](int row, int column) {
        double sum = 0;
        for (int i = 0; i < left.columns; ++i) {
            sum =
                rounded(sum + rounded(left.at(row, i) * right.at(i, column), is_single), is_single);
        }
        return sum;
    });
}

Value transposed(const Value& matrix) {
    return matrix_of(matrix.columns, matrix.rows, matrix.is_single,
                     [&](int row, int column) { return matrix.at(column, row); });
}

bool apply_to_matrices(Op op, Value& left, const Value& right) {
    if (op == Op::multiply && left.columns == right.rows) {
        left = product(left, right);
        return true;
    }
    if (left.rows != right.rows || left.columns != right.columns) {
        return false;
    }
    const bool is_test = op == Op::equal || op == Op::unequal;
    left = matrix_of(left.rows, left.columns, left.is_single, [&](int row, int column) {
        return apply_to_numbers(is_test ? Op::unequal : op, left.at(row, column),
                                right.at(row, column));
    });
    if (is_test) {
        left.set_number(has(left.entries, 1.0) == (op == Op::unequal) ? 1 : 0, true);
    }
    return is_test || op == Op::add || op == Op::subtract;
}

bool is_vector(const Value& value) {
    return value.rows == 1 || value.columns == 1;
}

double squared_norm(const Value& matrix) {
    double sum = 0;
    for (int i = 0; i < matrix.size(); ++i) {
        const double entry = matrix.at(i / matrix.columns, i % matrix.columns);
        sum = rounded(sum + rounded(entry * entry, matrix.is_single), matrix.is_single);
    }
    return sum;
}

bool apply_to_vector(Op op, Value& vector, const Value& other) {
    const int size = vector.size();
    const bool is_single = vector.is_single;
    const bool takes_other = op == Op::dot || op == Op::cross;
    const bool other_fits = !takes_other || (is_vector(other) && other.size() == size);
    const bool needs_three =
        op == Op::homogeneous || op == Op::turn_about || op == Op::unit_orthogonal;
    if (!is_vector(vector) || !other_fits || (needs_three && size != 3) ||
        (op == Op::cross && size < 3)) {
        return false;
    }
    Eigen::Vector4d v = vector_in(vector);
    const Eigen::Vector3d xyz = v.head<3>();
    const auto set_entries = [&](int count) {
        const bool is_row = vector.rows == 1;
        vector = matrix_of(is_row ? 1 : count, is_row ? count : 1, is_single,
                           [&](int row, int column) { return v[row + column]; });
    };
    if (op == Op::dot) {
        vector.set_number(v.dot(vector_in(other)), false, is_single);
    } else if (op == Op::cross || op == Op::unit_orthogonal) {
        v << (op == Op::cross ? xyz.cross(vector_in(other).head<3>()) : xyz.unitOrthogonal()), 0;
        set_entries(size);
    } else if (op == Op::homogeneous) {
        v[3] = 1;
        set_entries(4);
    } else if (op == Op::turn_about) {
        vector = matrix_of(
            3, 3, is_single,
            Eigen::AngleAxisd(rounded(other.number(), is_single), xyz).toRotationMatrix());
    } else {
        vector = matrix_of(size, size, is_single,
                           [&](int row, int column) { return row == column ? v[row] : 0; });
    }
    return true;
}

double apply_function(Op op, double first, double second) {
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
        case Op::exp: return std::exp(first);
        case Op::log: return std::log(first);
        case Op::floor: return std::floor(first);
        case Op::ceil: return std::ceil(first);
        case Op::round: return std::round(first);
        case Op::hypot: return std::hypot(first, second);
        case Op::fmod: return std::fmod(first, second);
        case Op::copysign: return std::copysign(first, second);
        case Op::min: return std::fmin(first, second);
        case Op::max: return std::fmax(first, second);
        default: return std::abs(first);
    }
    // clang-format on
}

}  // namespace

Value diagonal_matrix(int rows, int columns, double diagonal, bool is_single) {
    Value matrix;
    matrix.rows = rows;
    matrix.columns = columns;
    matrix.is_single = is_single;
    matrix.entries.fill(0);
    for (int i = 0; i < rows && i < columns; ++i) {
        matrix.at(i, i) = diagonal;
    }
    return matrix;
}

std::array<double, 16> padded_entries(const Value& value) {
    std::array<double, 16> entries{};
    for (int i = 0; i < 16; ++i) {
        const bool is_given = i / 4 < value.rows && i % 4 < value.columns;
        entries[i] = is_given ? value.at(i / 4, i % 4) : i % 5 == 0 ? 1 : 0;
    }
    return entries;
}

bool apply_binary(Op op, Value& left, const Value& right) {
    // A row times a column is 1 x 1, and beside a number it is one.
    if (left.size() + right.size() <= 1) {
        const bool is_whole = left.is_integer && right.is_integer;
        const bool is_single = !is_whole && (left.is_single || left.is_integer) &&
                               (right.is_single || right.is_integer);
        const double result = apply_to_numbers(op, left.number(), right.number());
        // Adding 0 makes an integer's -0 plain 0.
        left.set_number(is_whole ? std::trunc(result) + 0 : result, is_whole || op >= Op::less,
                        is_single && op < Op::less);
    } else if (right.is_number() && (op == Op::multiply || op == Op::divide)) {
        left = scaled(left, op, right.number());
    } else if (left.is_number() && op == Op::multiply) {
        left = scaled(right, op, left.number());
    } else {
        return apply_to_matrices(op, left, right);
    }
    return true;
}

bool apply_method(Op op, Value& object, const Value& argument) {
    const bool needs_square = op == Op::inverse || op == Op::determinant || op == Op::trace;
    if (object.is_number() || (needs_square && object.rows != object.columns)) {
        return false;
    }
    const bool is_single = object.is_single;
    if (op == Op::transpose || op == Op::transpose_in_place) {
        object = transposed(object);
    } else if (op == Op::rotate) {
        Value turn = argument;
        return convert(turn,
                       {.rows = 4, .columns = 4, .is_affine = true, .is_single = is_single}) &&
               apply_binary(Op::multiply, object, turn);
    } else if (op == Op::inverse) {
        object = matrix_of(object.rows, object.columns, is_single,
                           Eigen::Matrix4d(padded(object).inverse()));
    } else if (needs_square) {
        const Eigen::Matrix4d whole = padded(object);
        object.set_number(op == Op::trace ? whole.trace() - (4 - object.rows) : whole.determinant(),
                          false, is_single);
    } else if (op == Op::set_identity || op == Op::identity || op == Op::set_zero ||
               op == Op::zero) {
        object = diagonal_matrix(object.rows, object.columns,
                                 op == Op::set_identity || op == Op::identity ? 1 : 0, is_single);
    } else if (op == Op::squared_norm || op == Op::norm) {
        object.set_number(op == Op::norm ? std::sqrt(squared_norm(object)) : squared_norm(object),
                          false, is_single);
    } else if (op == Op::normalized || op == Op::normalize) {
        object = squared_norm(object) > 0
                     ? scaled(object, Op::divide, std::sqrt(squared_norm(object)))
                     : object;
    } else if (op == Op::is_zero) {
        const auto is_zero = [&](double entry) {
            return std::abs(entry) <= (is_single ? 1e-5 : 1e-12);
        };
        object.set_number(std::ranges::all_of(object.entries, is_zero) ? 1 : 0, true);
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
    vector = matrix_of(3, 3, vector.is_single, turn.toRotationMatrix());
    return true;
}

bool convert(Value& value, const Shape& shape) {
    if (shape.is_open) {
        return true;
    }
    if (shape.rows == 0) {
        const bool fits = value.size() <= 1;
        const double number = shape.is_bool ? (value.number() != 0 ? 1 : 0) : value.number();
        value.set_number(shape.is_integer ? std::trunc(number) + 0 : number, shape.is_integer,
                         shape.is_single);
        return fits;
    }
    if (shape.is_affine && value.rows == 3 && value.columns == 3) {
        value = matrix_of(4, 4, value.is_single, padded(value));
    }
    // Eigen turns a row into a column by itself.
    if (is_vector(value) && value.rows == shape.columns && value.columns == shape.rows) {
        value = transposed(value);
    }
    if (value.is_single != shape.is_single) {
        value = matrix_of(value.rows, value.columns, shape.is_single,
                          [&](int row, int column) { return value.at(row, column); });
    }
    return value.rows == shape.rows && value.columns == shape.columns;
}

void apply_math(Op op, const Shape& result, Value& first, const Value& second) {
    const bool is_whole = result.is_integer && first.is_integer && second.is_integer;
    const bool is_single = result.is_open ? first.is_single && second.is_single : result.is_single;
    const double a = rounded(first.number(), is_single);
    const double b = rounded(second.number(), is_single);
    // Unlike fmin and fmax, std::min and std::max give their first argument if either is NaN.
    const bool gives_first = result.is_integer && op != Op::abs && std::isunordered(a, b);
    first.set_number(gives_first ? a : apply_function(op, a, b), is_whole, is_single);
}

}  // namespace rasterlab::repair
