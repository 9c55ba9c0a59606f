#include "common/repair/value.hpp"

#include <cmath>
#include <utility>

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

template <typename Entry>
Value matrix_of(int rows, int columns, Entry entry) {
    Value matrix = diagonal_matrix(rows, columns);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            matrix.at(row, column) = entry(row, column);
        }
    }
    return matrix;
}

Value scaled(const Value& matrix, double factor) {
    return matrix_of(matrix.rows, matrix.columns,
                     [&](int i, int j) { return matrix.at(i, j) * factor; });
}

Value transposed(const Value& matrix) {
    return matrix_of(matrix.columns, matrix.rows, [&](int i, int j) { return matrix.at(j, i); });
}

/// By Gauss-Jordan elimination.
Value inverted(Value matrix) {
    const int size = matrix.rows;
    Value inverse = diagonal_matrix(size, size, 1);
    for (int step = 0; step < size; ++step) {
        int pivot = step;
        for (int row = step; row < size; ++row) {
            pivot = std::abs(matrix.at(row, step)) > std::abs(matrix.at(pivot, step)) ? row : pivot;
        }
        const Value before = matrix;
        const auto eliminated = [&](const Value& side) {
            return matrix_of(size, size, [&](int row, int column) {
                const int from = row == pivot ? step : row;
                const double unit = side.at(pivot, column) / before.at(pivot, step);
                return row == step ? unit : side.at(from, column) - before.at(from, step) * unit;
            });
        };
        matrix = eliminated(matrix);
        inverse = eliminated(inverse);
    }
    return inverse;
}

bool is_vector(const Value& value) {
    return value.rows == 1 || value.columns == 1;
}

double dot(const Value& a, const Value& b) {
    double sum = 0;
    for (int i = 0; i < a.size(); ++i) {
        sum += a[i] * b[i];
    }
    return sum;
}

bool apply_to_vector(Op op, Value& vector, const Value& other) {
    const Value v = vector;
    const int size = v.size();
    const bool takes_other = op == Op::dot || op == Op::cross;
    if (!is_vector(v) || (takes_other && (!is_vector(other) || other.size() != size)) ||
        ((op == Op::cross || op == Op::homogeneous || op == Op::turn_about) && size != 3)) {
        return false;
    }
    if (op == Op::dot || op == Op::squared_norm || op == Op::norm) {
        const double product = dot(v, takes_other ? other : v);
        vector.set_number(op == Op::norm ? std::sqrt(product) : product);
    } else if (op == Op::cross) {
        vector = matrix_of(3, 1, [&](int i, int) {
            return v[(i + 1) % 3] * other[(i + 2) % 3] - v[(i + 2) % 3] * other[(i + 1) % 3];
        });
    } else if (op == Op::homogeneous) {
        vector = matrix_of(4, 1, [&](int i, int) { return i < 3 ? v[i] : 1; });
    } else if (op == Op::turn_about) {
        const double cosine = std::cos(other.number());
        const double sine = std::sin(other.number());
        vector = matrix_of(3, 3, [&](int i, int j) {
            return (1 - cosine) * v[i] * v[j] +
                   (i == j ? cosine : v[3 - i - j] * ((i + 1) % 3 == j ? -sine : sine));
        });
    } else if (op == Op::as_diagonal) {
        vector = matrix_of(size, size, [&](int i, int j) { return i == j ? v[i] : 0; });
    } else {
        vector = scaled(v, dot(v, v) > 0 ? 1 / std::sqrt(dot(v, v)) : 1);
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
        left = matrix_of(left.rows, right.columns, [&](int row, int column) {
            double sum = 0;
            for (int i = 0; i < left.columns; ++i) {
                sum += left.at(row, i) * right.at(i, column);
            }
            return sum;
        });
    } else if ((op == Op::add || op == Op::subtract) && left.rows == right.rows &&
               left.columns == right.columns) {
        left = matrix_of(left.rows, left.columns, [&](int i, int j) {
            return apply_to_numbers(op, left.at(i, j), right.at(i, j));
        });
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
        object = inverted(object);
    } else if (op == Op::set_identity || op == Op::set_zero) {
        object = diagonal_matrix(object.rows, object.columns, op == Op::set_identity ? 1 : 0);
    } else if (op != Op::itself) {
        return apply_to_vector(op, object, argument);
    }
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
        value = matrix_of(4, 4, [&](int i, int j) {
            return i < 3 && j < 3 ? value.at(i, j) : i == j ? 1 : 0;
        });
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
