// What the assignment asks for, and the names of what can go wrong in it.
#include "assignment2/judge/assess.hpp"
#include "common/judging/matrices/finding_words.hpp"

namespace rasterlab::assignment2 {

std::vector<Step> steps() {
    return {{kProjectionFunction,
             tell("step.projection"),
             tell("step.projection.task"),
             {"scene"},
             true},
            {kInsideFunction, tell("step.inside"), tell("step.inside.task"), {"inside"}},
            {kFillFunction, tell("step.fill"), tell("step.fill.task"), {"fill", "depth"}},
            {kBonusFunction,
             tell("step.bonus"),
             tell("step.bonus.task"),
             {"supersampling_samples", "supersampling_seams"}}};
}

std::vector<RubricItem> rubric_items() {
    return {{.id = "builds", .title = tell("item.builds"), .is_for_building = true},
            {"fill", tell("item.fill")},
            {"scene", tell("item.scene")},
            {"inside", tell("item.inside")},
            {"depth", tell("item.depth")},
            {"supersampling_samples", tell("item.supersampling_samples"), true, kBonusFunction},
            {"supersampling_seams", tell("item.supersampling_seams"), true, kBonusFunction}};
}

Strings finding_ids() {
    Strings ids = {"scene.mirrored", "program.no_picture"};
    const auto add = [&](const std::string& topic, std::initializer_list<const char*> suffixes) {
        for (const char* suffix : suffixes) {
            ids.push_back(topic + "." + suffix);
        }
    };
    add("coverage", {"nothing_drawn", "misplaced", "wrong", "wrong_colour", "corner_sampling",
                     "box_too_small", "crashed", "timed_out"});
    add("inside", {"not_implemented", "wrong", "crashed", "timed_out"});
    add("depth", {"far_wins", "order_decides", "not_interpolated", "wrong"});
    add("supersampling",
        {"missing", "wrong_samples", "dark_seam", "not_cleared", "crashed", "timed_out"});
    add("projection",
        {"missing", "not_implemented", "crashed", "timed_out", "not_finite", "wrong_w_row",
         "upside_down", "mirrored", "degrees_as_radians", "fov_not_halved", "wrong_scale"});
    return ids;
}

std::map<std::string, Text> finding_words() {
    std::map<std::string, Text> words = {
        {"coverage", {"Fill", "三角形填充"}},
        {"inside", {"Inside test", "点在三角形内的判断"}},
        {"depth", {"Depth test", "深度测试"}},
        {"supersampling", {"Supersampling", "超采样"}},
        {"scene", {"Scene", "场景"}},
        {"program", {"Program", "程序"}},
        {"no_picture", {"no picture to judge", "没有可供评分的图像"}},
        {"nothing_drawn", {"draws nothing", "什么也没画"}},
        {"misplaced", {"in the wrong place", "位置不对"}},
        {"wrong", {"wrong result", "结果不对"}},
        {"wrong_colour", {"wrong colour", "颜色不对"}},
        {"corner_sampling", {"sampled at a pixel's corner", "在像素的角上采样"}},
        {"box_too_small", {"bounding box too small", "包围盒太小"}},
        {"far_wins", {"the farther triangle wins", "远处的三角形挡住了近处的"}},
        {"order_decides", {"the order of drawing decides", "结果取决于绘制顺序"}},
        {"not_interpolated", {"not interpolated", "没有插值"}},
        {"wrong_samples", {"wrong samples", "采样点不对"}},
        {"dark_seam", {"dark seam", "接缝处有黑边"}},
        {"not_cleared", {"samples not cleared", "采样缓冲没有清空"}},
    };
    words.merge(matrices::finding_words());
    return words;
}

}  // namespace rasterlab::assignment2
