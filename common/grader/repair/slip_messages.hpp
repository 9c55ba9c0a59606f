#pragma once

#include "common/support/text.hpp"

/// They say what is wrong and why, and never what to write.
namespace rasterlab::repair {

// clang-format off
inline constexpr Message kSlipMessages[] = {
    // In any arithmetic.
    {"wrong_sign", "A sign is wrong.", "有一处正负号不对。"},
    {"wrong_factor", "A constant factor is wrong, missing or applied once too often.", "有一个常数因子写错了、漏掉了，或者多算了一次。"},
    {"wrong_number", "A constant entry has the wrong value.", "有一个常数元素的值不对。"},
    {"wrong_name", "One variable or coordinate is used where another is meant.", "有一处用错了变量或坐标分量。"},
    {"wrong_function", "One trigonometric function is used where another is meant.", "有一处用错了三角函数。"},
    {"stray_function", "A function is applied where none belongs.", "有一处多套了一个函数。"},
    {"factor_missing", "A term lacks one of its factors.", "有一项少乘了一个因子。"},
    {"entry_missing", "<< is given one entry fewer than the matrix has.", "交给 << 的元素比矩阵应有的少了一个。"},
    {"comma_missing", "A comma is missing before a minus sign, so two entries are read as one subtraction.", "负号前面少了一个逗号，两个元素被当成了一个减法算式。"},
    {"nine_entries", "<< is given nine entries, but this matrix is 4 x 4 and has sixteen.", "交给 << 的只有九个元素，而这个矩阵是 4 x 4 的，有十六个元素。"},
    {"counted_from_one", "Rows and columns are counted from 0, so a 4 x 4 matrix has no row or column 4.", "行号和列号是从 0 开始数的，所以 4 x 4 的矩阵没有第 4 行或第 4 列。"},
    {"block_too_small", "A block is too small. Its numbers of rows and columns are counts, and not last indices.", "取出的子矩阵太小了。这里填的是行数和列数，而不是最后一个下标。"},
    {"wrong_operator", "An operator is wrong, such as * for /, or a quotient is upside down.", "有一处运算符写错了（例如把 / 写成了 *），或者分子和分母写反了。"},
    {"stray_term", "An expression has a term or a factor that does not belong in it.", "有一个表达式里多了不该有的项或因子。"},
    {"brackets", "Brackets are missing or misplaced, so the expression is not grouped as you meant it.",
     "括号漏写了或位置不对，所以运算顺序和你想的不一样。"},
    {"int_variable", "This variable is an int, so its value loses its fraction.", "这个变量是 int，所以它的值丢掉了小数部分。"},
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

    // In a rotation or a projection.
    {"planes_positive",
     "zNear and zFar arrive as positive distances, and are used as the lecture's n and f. Those are coordinates, and the camera looks along -z.",
     "传入的 zNear 和 zFar 是正的距离，却被直接当成了课上的 n 和 f。n 和 f 是坐标，而相机朝 -z 方向看。"},
    {"planes_positive.distance", " The frustum's height, however, must still come from the near plane's distance.",
     "不过，视锥的高度仍然要用近平面的距离来算。"},
    {"planes_positive.one", "This plane arrives as a positive distance, and is used as the lecture's n or f. Those are coordinates, and the camera looks along -z.",
     "这个平面传入时是正的距离，却被当作讲义里的 n 或 f 来用。n 和 f 是坐标，而相机是朝 -z 方向看的。"},
    {"planes_positive.everywhere", " This goes for every use of them as coordinates, of which the first are marked.",
     "凡是把它们当作坐标的地方都有这个问题，这里只标出了最前面的几处。"},
    {"plane_as_distance", "The frustum's height is worked out from the near plane's coordinate, which is negative, and not from its distance.",
     "视锥的高度是用近平面的坐标（负数）算的，而不是用它的距离。"},
    {"flipped_by_hand", "A sign is changed by hand. That turns the picture upright, but only hides the wrong sign of the planes.",
     "这里手动改了一个符号。这样图像是正过来了，却只是掩盖了近、远平面的符号错误。"},
    {"xy_sign", "A sign in the frustum's width or height is wrong.", "视锥的宽或高有一处符号不对。"},
    {"w_sign", "The sign of w does not agree with the other rows. Visible points have negative z.", "w 的符号与其他几行不一致。可见点的 z 是负的。"},
    {"depth_sign", "A sign is wrong in the third row, which decides depth.", "决定深度的第三行里有一处符号不对。"},
    {"depth_entry", "An entry of the third row, which decides depth, is not what the near and far planes require.",
     "决定深度的第三行里，有一个元素不符合近、远平面的要求。"},
    {"translation_sign", "The translation along z goes the wrong way, so the box's centre does not land on the origin.", "沿 z 的平移方向反了，所以长方体的中心没有落到原点。"},
    {"near_missing", "The frustum's height is taken at a distance of 1, but the squash fits everything to the near plane.",
     "视锥的高度是在距离为 1 的地方算的，而挤压矩阵是以近平面为准的。"},
    {"translation_missing", "Nothing moves the box's centre to the origin along z.", "没有沿 z 方向把长方体的中心平移到原点。"},
    {"translation_sideways", "The box is moved along x or y, although the view is symmetric and its centre is on the z axis already.",
     "长方体沿 x 或 y 方向被平移了，可视锥是对称的，它的中心本来就在 z 轴上。"},
    {"translation_unscaled", "The translation and the scaling are written in one matrix, but the translation is not scaled. It acts first, so it must be.",
     "平移和缩放写在了同一个矩阵里，平移量却没有缩放。平移先于缩放，所以它也要被缩放。"},
    {"corner_left", "The bottom right entry of the perspective matrix is the identity's, so w does not come from z alone.",
     "透视矩阵右下角的元素还是单位矩阵的值，所以 w 不只取决于 z。"},
    {"entry_unset", "An entry that this matrix needs is never set.", "这个矩阵有一个必需的元素始终没有赋值。"},
    {"aspect_misused", "The aspect ratio is left out, inverted or applied to the wrong side. It is the width divided by the height, and eye_fov is vertical.",
     "宽高比漏用了、用反了，或者用错了方向。它是宽除以高，而 eye_fov 是竖直方向的视角。"},
    {"angle_in_degrees", "The angle is in degrees, but sin, cos and tan take radians.", "角的单位是度，而 sin、cos 和 tan 接受的是弧度。"},
    {"angle_conversion", "The angle is scaled by the wrong amount on its way from degrees to radians.", "把角度换算成弧度时，所乘的系数不对。"},
    {"converted_twice", "The angle is turned into radians here, although the code that it goes to must do that itself.",
     "这里把角度换算成了弧度，而接收它的那段代码本来就要做这个换算。"},
    {"scale_entry", "The entries that scale x and y do not follow from the field of view as they should.", "缩放 x 和 y 的元素与视角之间的关系不对。"},
    {"ortho_missing", "The result is only the squash. The orthographic step, which fits the box to the cube from -1 to 1, is missing, so the field of view has no effect.",
     "返回的结果只做了挤压，少了把长方体变换到 -1 到 1 的立方体里的正交投影，所以视场角没有起任何作用。"},
    {"view_size", "This sets the size of the view, and does not follow from the tangent of half the field of view as it should.", "这个值决定了视野的大小，但它没有按应有的方式由半个视场角的正切算出来。"},
    {"fov_unused", "This tangent is not taken of the field of view, so eye_fov has no effect.", "这里求正切的并不是视场角，所以 eye_fov 没有起任何作用。"},
    {"fov_not_halved", "eye_fov spans from the bottom of the view to its top, but the triangle that gives the height spans only from the middle.",
     "eye_fov 是从视野底边到顶边的整个夹角，而求高度用的三角形只从中线算起。"},
    {"tangent_missing", "The frustum's height does not come from the tangent of the angle.", "视锥的高度没有用角的正切来算。"},
    {"axis_not_normalized", "This code gives a rotation only for an axis of length 1, and it does not bring the axis to that length.",
     "这段代码只有在轴的长度为 1 时才得到旋转，但它没有把轴的长度变成 1。"},
    {"axis_partly_normalized", "The axis's length is allowed for in one place, but here the axis is still used as it was given.",
     "代码在别处考虑了旋转轴的长度，这里用的却仍然是传入的原始向量。"},
    {"axis_not_z", "This axis is not (0, 0, 1), the unit vector along +z, which the model must turn about.",
     "这个旋转轴不是 +z 方向的单位向量 (0, 0, 1)，而模型应当绕它旋转。"},
    {"normalized_copy", "normalized() returns a copy, which is thrown away here. The axis keeps its length.", "normalized() 返回的是副本，而这里没有使用它，所以旋转轴的长度并没有变。"},
    {"other_axis", "These entries turn about x or y. The model must turn about z.", "这些元素构成的是绕 x 轴或 y 轴的旋转，而模型应当绕 z 轴旋转。"},
    {"corner_spoiled", "The bottom right entry goes through the formula too, so w is changed. Only the top left 3 x 3 should turn.",
     "右下角的元素也参与了公式的运算，所以 w 被改变了。旋转只应涉及左上角的 3 × 3 部分。"},
    {"cross_order", "The two vectors of this cross product are in the wrong order, so it points the opposite way.", "这个叉积的两个向量顺序反了，所以结果指向相反的方向。"},
    {"not_unit", "This vector is used as an axis of a frame, but its length is not 1.", "这个向量被用作坐标轴，但它的长度不是 1。"},
    {"quadrant_lost", "atan of a quotient cannot tell a direction from its opposite, and fails when the divisor is 0.", "对商求 atan 分不清一个方向和它的反方向，除数为 0 时也会出问题。"},
    {"angle_unused", "What is returned here does not change with the angle. It is made from the axis alone.", "这里返回的结果不随角度变化，它只是由旋转轴算出来的。"},
    {"axis_unused", "What is returned here is the same for two different slanted axes. It must turn about any axis that it is given.", "对两条不同的倾斜轴，这里返回的结果完全一样。它应当能绕传入的任意一条轴旋转。"},
    {"frame_wrong", "The change of frame around the turn about z is wrong for at least one axis. It must be a rotation that carries the axis onto z, and the other side must undo it. The mistake is in these matrices, or in the values that they are made from.",
     "绕 z 轴的旋转两侧的坐标变换，至少对某一条轴是错的。它应当是一个把旋转轴转到 z 轴上的旋转，另一侧则是它的逆。错误出在这几个矩阵里，或者出在构造它们所用的值上。"},
    {"formulas_mixed", "Two forms of Rodrigues' formula are mixed: the identity's term belongs to the other one.",
     "罗德里格斯公式的两种写法被混在了一起：单位矩阵那一项属于另一种写法。"},
};
// clang-format on

/// A kind of slip. Its message's id is the id of its cause.
struct SlipKind : MessageIn<kSlipMessages> {
    consteval SlipKind(const char* id) : MessageIn(id) {}

    std::string id() const { return message->id; }
    Text text() const { return format_message(*message); }
    bool operator==(const SlipKind& other) const { return message == other.message; }
};

}  // namespace rasterlab::repair
