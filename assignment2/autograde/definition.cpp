#include "assignment2/autograde/definition.hpp"

#include "assignment2/autograde/examine.hpp"
#include "assignment2/autograde/functions.hpp"
#include "assignment2/autograde/pictures.hpp"
#include "assignment2/autograde/trial.hpp"
#include "common/judging/matrices/finding_words.hpp"

namespace rasterlab::assignment2 {

namespace {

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

}  // namespace

Assignment definition() {
    const fs::path course = data_path("assignment2/autograde/course");
    return {.number = 2,
            .folder = "assignment2",
            .title = tell("title"),
            .topic = "Triangles",
            .keywords = {"triangle", "z-buffer", "zbuffer", "depth", "三角形", "深度", "光栅化"},
            .answer_file = "triangles.cpp",
            .functions = {kFillFunction},
            .other_functions = {kInsideFunction},
            .foreign_names = {"set_fragment_shader", "set_texture", "fragment_shader"},
            .supplied_headers = {{"triangles.hpp", data_path("assignment2/triangles.hpp")},
                                 {"rasterizer.hpp", course / "rasterizer.hpp"},
                                 {"Triangle.hpp", course / "Triangle.hpp"}},
            .more_kit_sources = {data_path("common/grader/driver/kit"),
                                 data_path("assignment2/linked/frame_calls.hpp")},
            .data_folders = {data_path(kGoldenFolder), course},
            .items = rubric_items(),
            .finding_ids = finding_ids(),
            .finding_words = finding_words(),
            .plan = plan_for,
            .find_functions = find_functions,
            .examine = examine,
            .try_guesses = try_guesses};
}

}  // namespace rasterlab::assignment2
