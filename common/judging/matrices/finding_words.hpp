#pragma once

#include <map>
#include "common/support/text.hpp"

namespace rasterlab::matrices {

/// For `Result::finding_words`.
inline std::map<std::string, Text> finding_words() {
    return {
        {"model", {"Model matrix", "模型矩阵"}},
        {"rotation", {"Rotation about an axis", "绕任意轴旋转"}},
        {"projection", {"Projection", "投影矩阵"}},
        {"missing", {"not there", "缺失"}},
        {"not_implemented", {"does nothing yet", "尚未起作用"}},
        {"crashed", {"crashes", "运行时崩溃"}},
        {"timed_out", {"does not finish", "运行超时"}},
        {"not_finite", {"gives NaN or infinity", "出现 NaN 或无穷大"}},
        {"degrees_as_radians", {"degrees taken for radians", "把角度当成了弧度"}},
        {"clockwise", {"turns the wrong way", "旋转方向相反"}},
        {"not_a_rotation", {"not a pure rotation", "不是纯旋转"}},
        {"wrong_axis", {"wrong axis", "旋转轴不对"}},
        {"wrong_angle", {"wrong angle", "旋转角度不对"}},
        {"axis_not_normalized", {"axis not normalised", "旋转轴没有归一化"}},
        {"wrong_w_row", {"wrong last row", "最后一行不对"}},
        {"upside_down", {"upside down", "上下颠倒"}},
        {"mirrored", {"mirrored", "镜像翻转"}},
        {"fov_not_halved", {"field of view not halved", "视场角没有取半"}},
        {"wrong_aspect", {"wrong aspect ratio", "宽高比不对"}},
        {"wrong_scale", {"wrong scale", "缩放比例不对"}},
        {"planes_behind_camera", {"planes behind the camera", "远近平面在相机背后"}},
        {"wrong_depth", {"wrong depth", "深度不对"}},
    };
}

}  // namespace rasterlab::matrices
