#pragma once

#include "common/support/text.hpp"

namespace rasterlab::assignment3 {

// clang-format off
inline constexpr Message kCauseMessages[] = {
    // Lighting.
    {"not_normalized", "This vector is used as a direction, but its length is not 1.", "这个向量被当作方向来用，但它的长度不是 1。"},
    {"normalized_dropped", "normalized() returns a new vector, and here nothing keeps it. The vector itself stays as it was.",
     "normalized() 返回的是一个新向量，这里没有保存它，原来的向量并没有改变。"},
    {"distance_not_squared", "This is the distance to the light, where its square is needed.", "这里是到光源的距离，而需要的是距离的平方。"},
    {"distance_squared_twice", "This is the square of the distance already, and it is squared again.", "这已经是距离的平方了，后面又被平方了一次。"},
    {"other_distance", "This is not the distance from the light to the point. A vector that has been normalised has length 1.",
     "这不是光源到着色点的距离。注意：归一化之后的向量，长度总是 1。"},
    {"intensity_not_divided", "The light's intensity is used as it is, however far away the light is.",
     "这里直接使用了光源的强度，没有考虑光源有多远。"},
    {"cosine_not_clamped", "This cosine is negative for a light behind the surface, and nothing stops it at 0.",
     "光源在表面背面时这个余弦是负的，而这里没有把它限制在 0 以上。"},
    {"sum_overwritten", "This replaces what has been worked out so far, where it should add to it.", "这里覆盖了之前算出的结果，而不是累加上去。"},
    {"result_not_scaled", "What is returned here runs from 0 to 1.", "这里返回的值，范围是 0 到 1。"},
    {"texel_not_scaled", "This colour runs from 0 to 255, and is used as kd.", "这个颜色的范围是 0 到 255，却被直接用作 kd。"},
    {"eye_as_direction", "This is where the eye is, and not the direction from the point to it.", "这是相机的位置，而不是从着色点指向相机的方向。"},
    {"subtraction_reversed", "This subtraction is the wrong way round.", "这个减法的两边写反了。"},
    {"reflected_ray", "This reflects the light's ray, as Phong's model does. Blinn-Phong needs no reflection.",
     "这里求的是反射光线，那是 Phong 模型的做法。Blinn-Phong 模型不需要反射光线。"},
    {"ambient_unused", "This is never used, so no ambient term reaches the result.", "它之后再没有被用到，所以结果里没有环境光项。"},
    {"diffuse_unused", "This is never used, so no diffuse term reaches the result.", "它之后再没有被用到，所以结果里没有漫反射项。"},
    {"specular_unused", "This is never used, so no specular term reaches the result.", "它之后再没有被用到，所以结果里没有高光项。"},
    {"no_exponent", "This cosine is not raised to the power that narrows a highlight.", "这个余弦没有取幂，高光就不会收窄。"},
    {"distance_to_eye", "This is the distance to the eye. Light fades on its way from the light to the surface.",
     "这是到相机的距离。光是在从光源到表面的途中衰减的。"},
    {"other_exponent", "This is not the task's exponent.", "这不是作业规定的指数。"},

    // Height maps.
    {"integer_step", "A whole number is divided by a whole number, so the step is 0.", "整数除以整数，步长变成了 0。"},
    {"step_in_brackets", "The brackets divide the coordinate too, and not only the step.", "括号使坐标本身也被除了，而不只是步长。"},
    {"other_side", "The texture's width is used for its height, or the other way round.", "纹理的宽和高用反了。"},
    {"sign_of_slope", "This slope goes in with the wrong sign.", "这个斜率的符号反了。"},
    {"cross_reversed", "The vectors of this cross product are the wrong way round, so it points the other way.",
     "这个叉积的两个向量顺序反了，结果指向了相反的方向。"},
    {"matrix_transposed", "This matrix has the tangent, the bitangent and the normal as its rows, and not as its columns.",
     "这个矩阵把切线、副切线和法线放成了三行，而不是三列。"},
    {"bytes_subtracted", "These are OpenCV's bytes, whose difference stops at 0 where it should be negative.",
     "这是 OpenCV 的字节类型，相减的结果为负时会被截断成 0。"},

    // Anywhere.
    {"wrong_index", "One coordinate or corner is used where another is meant.", "有一处用错了坐标分量或顶点。"},
    {"wrong_name", "This is not the variable that is meant.", "这里用错了变量。"},
    {"wrong_operator", "This operator is wrong, or else one of its operands has the wrong sign.", "这个运算符写错了，或者它的某个操作数符号反了。"},
};
// clang-format on

}  // namespace rasterlab::assignment3
