#pragma once

#include <array>

#include "common/grader/source/syntax/syntax.hpp"

namespace rasterlab::repair {

/// A number, or a matrix of up to 4 x 4. A search makes millions, so its entries start unset.
struct Value {
    /// 0 for a number.
    int rows = 0;
    int columns = 0;
    bool is_integer = false;
    /// Then each entry is kept rounded to a float.
    bool is_single = false;
    /// A variable that was declared with no value. It reads as 0, as in the grader's builds.
    bool is_unset = false;
    std::array<double, 16> entries;

    Value() {}  // NOLINT(modernize-use-equals-default): that would set the entries.
    explicit Value(double number) { entries[0] = number; }

    bool is_number() const { return rows == 0; }
    int size() const { return rows * columns; }
    double number() const { return entries[0]; }
    double& at(int row, int column) { return entries[row * 4 + column]; }
    double at(int row, int column) const { return entries[row * 4 + column]; }
    /// Of a row or a column.
    double operator[](int index) const { return rows == 1 ? at(0, index) : at(index, 0); }

    void set_number(double number, bool is_whole = false, bool is_float = false) {
        rows = columns = 0;
        is_integer = is_whole;
        is_single = is_float;
        is_unset = false;
        entries[0] = is_float ? static_cast<float>(number) : number;
    }
};

/// `diagonal` on the diagonal, and 0 elsewhere.
Value diagonal_matrix(int rows, int columns, double diagonal = 0, bool is_single = false);

/// Row by row, in the corner of a 4 x 4 identity.
std::array<double, 16> padded_entries(const Value& value);

/// These leave the result in their first value, and return false if the shapes do not allow it.
bool apply_binary(Op op, Value& left, const Value& right);
bool apply_method(Op op, Value& object, const Value& argument);
/// The matrix of the quaternion whose real part is `w`, and whose others are `scale` times these.
bool apply_quaternion(Value& vector, double w, double scale);
/// As when it is assigned to a variable of that shape.
bool convert(Value& value, const Shape& shape);

/// `result` is the type that the function's name gives it, or open for that of its arguments.
void apply_math(Op op, const Shape& result, Value& first, const Value& second);

}  // namespace rasterlab::repair
