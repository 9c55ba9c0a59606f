#pragma once

#include "assignment2/causes/slips.hpp"
#include "common/judging/conventions.hpp"

namespace rasterlab::assignment2 {

// They say what is wrong and why, and never what to write.
// clang-format off
inline constexpr Message kCauseMessages[] = {
    {"int_parameters", "The inside test takes its point as whole numbers, so any fraction of a pixel is dropped on the way in.",
     "三角形内判断的参数是整数，传入时不足一个像素的小数部分会被截掉。"},
    {"half_pixel_missing", "The point that is tested is the pixel's corner, and not its centre.", "拿去判断的点是像素的角点，而不是像素的中心。"},
    {"loops_stop_short", "The loop stops before the last row or column that the triangle reaches.", "循环在三角形覆盖到的最后一行或最后一列之前就停止了。"},
    {"depth_reversed", "Depth is taken the wrong way round, so the test keeps the farther value. Its sign can be settled here.", "深度的方向弄反了，所以测试保留的是较远的那个值。可以在这里确定它的符号。"},
    {"depth_leans_on_projection", "The depth test works only because of the projection's mistake. Once that is put right, z points the other way.",
     "深度测试能得到正确结果，全靠投影里的那处错误。把它改正之后，z 的方向就反过来了。"},
};
// clang-format on

/// The matrices' search for the projection, and the usual slips for the fill.
repair::Proposal propose(const Sources& sources, const std::vector<repair::Measured>& functions,
                         const Conventions& conventions);

}  // namespace rasterlab::assignment2
