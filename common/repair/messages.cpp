#include "common/repair/slips.hpp"

namespace rasterlab::repair {
namespace {

// clang-format off
constexpr Message kMessages[] = {
    {"wrong_sign", "A sign is wrong.", "有一处正负号不对。"},
    {"wrong_factor", "A constant factor is wrong, missing or applied once too often.", "有一个常数因子写错了、漏掉了，或者多算了一次。"},
    {"wrong_number", "A constant entry has the wrong value.", "有一个常数元素的值不对。"},
    {"wrong_name", "One variable or coordinate is used where another is meant.", "有一处用错了变量或坐标分量。"},
    {"wrong_function", "One trigonometric function is used where another is meant.", "有一处用错了三角函数。"},
    {"wrong_operator", "An operator is wrong, such as * for /, or a quotient is upside down.", "有一处运算符写错了（例如把 / 写成了 *），或者分子和分母写反了。"},
    {"stray_term", "An expression has a term or a factor that does not belong in it.", "有一个表达式里多了不该有的项或因子。"},
    {"brackets", "Brackets are missing or misplaced, so the expression is not grouped as you meant it.",
     "括号漏写了或位置不对，所以运算顺序和你想的不一样。"},
    {"integer_division", "One whole number is divided by another, and C++ drops the fraction.", "两个整数相除，C++ 会丢掉小数部分。"},
    {"product_order", "Matrices are multiplied in the wrong order. The one that acts first stands rightmost.",
     "矩阵相乘的顺序不对。最先作用的矩阵应当写在最右边。"},
    {"transposed", "A matrix is transposed. Points are columns, << takes the entries row by row, and m(i, j) is row i, column j.",
     "有一个矩阵被转置了。点是列向量，<< 按行依次填入元素，m(i, j) 指第 i 行第 j 列。"},
    {"entries_swapped", "An entry stands in the wrong place in its matrix.", "矩阵中有元素放错了位置。"},
    {"starts_from_zero", "A matrix starts as all zeros, so the entries that are never set lack the ones of its diagonal.",
     "这个矩阵从全零开始，所以没有赋值的对角线元素不是 1。"},
    {"matrix_unused", "A matrix is worked out and never used: the result leaves it out.", "有一个矩阵算出来之后没有用上：最终结果里漏掉了它。"},
    {"missing_return", "The function reaches its end without returning its result.", "函数执行到末尾，却没有用 return 返回结果。"},
};
// clang-format on

}  // namespace

std::span<const Message> slip_messages() {
    return kMessages;
}

}  // namespace rasterlab::repair
