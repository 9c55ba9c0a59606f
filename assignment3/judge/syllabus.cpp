// What the assignment asks for, and the names and costs of what can go wrong in it.
#include "assignment3/judge/assess.hpp"

namespace rasterlab::assignment3 {
namespace {

constexpr int kWholeItem = 20;

struct Kind {
    const char* id;
    /// In points of the default rubric.
    int cost;
    const char* en;
    const char* zh;
};

// clang-format off
constexpr Kind kKinds[] = {
    {"interpolation.position", 3, "wrong position", "位置不对"},
    {"interpolation.colour", 3, "wrong colour", "颜色不对"},
    {"interpolation.normal", 3, "wrong normal", "法线不对"},
    {"interpolation.tex_coords", 3, "wrong texture coordinates", "纹理坐标不对"},
    {"interpolation.weights", 3, "wrong weights", "权重不对"},
    {"interpolation.normal_not_unit", 2, "normal not normalised", "法线没有归一化"},
    {"interpolation.shaded_at_vertices", 5, "shaded only at the corners", "只在顶点处着色"},
    {"interpolation.no_texture", 2, "no texture in the payload", "payload 里没有纹理"},
    {"interpolation.nothing_drawn", kWholeItem, "draws nothing", "什么也没画"},
    {"depth.far_wins", 2, "the farther triangle wins", "远处的三角形挡住了近处的"},
    {"depth.order_decides", 2, "the order of drawing decides", "结果取决于绘制顺序"},
    {"light.ambient_missing", 3, "no ambient term", "缺少环境光项"},
    {"light.diffuse_missing", 10, "no diffuse term", "缺少漫反射项"},
    {"light.specular_missing", 7, "no specular term", "缺少高光项"},
    {"light.kd_in_other_term", 3, "kd colours a term that should be white", "本应是白色的项被乘上了 kd"},
    {"light.diffuse_not_clamped", 3, "lights from behind count", "背面的光源也起了作用"},
    {"light.direction_reversed", 4, "light direction reversed", "光照方向反了"},
    {"light.direction_not_unit", 4, "light direction not normalised", "光照方向没有归一化"},
    {"light.falloff", 4, "wrong falloff with distance", "随距离的衰减不对"},
    {"light.one_light", 4, "only one light counts", "只有一个光源起作用"},
    {"light.half_of_raw_vectors", 4, "half vector of vectors that are not normalised", "用未归一化的向量求半程向量"},
    {"light.half_not_unit", 4, "highlight from a vector that is not normalised", "高光项用了未归一化的向量"},
    {"light.phong_not_blinn", 4, "Phong's highlight, not Blinn's", "用了 Phong 高光，而不是 Blinn-Phong"},
    {"light.view_direction", 4, "view direction wrong or unused", "观察方向不对，或者没有用到"},
    {"light.exponent", 2, "wrong exponent", "高光指数不对"},
    {"light.range", 4, "wrong range", "取值范围不对"},
    {"texture.range", 2, "wrong range", "取值范围不对"},
    {"texture.not_used", kWholeItem, "not used", "没有用到"},
    {"texture.coordinates", 2, "read at the wrong place", "取样的位置不对"},
    {"texture.sampler", 2, "its sampler is wrong", "所用的采样函数有误"},
    {"bump.flat", kWholeItem, "the normal is not tilted", "法线没有被扰动"},
    {"bump.slope_sign", 2, "tilts the wrong way", "扰动方向反了"},
    {"bump.step", 2, "wrong step to the next texel", "到相邻纹素的步长不对"},
    {"bump.strength", 2, "tilts too much or too little", "扰动幅度不对"},
    {"bump.axes_swapped", 2, "u and v swapped", "u 与 v 弄反了"},
    {"bump.tangent", 2, "wrong tangent frame", "切线空间不对"},
    {"bump.tbn_transposed", 2, "TBN matrix transposed", "TBN 矩阵转置了"},
    {"bump.not_unit", 1, "result not normalised", "结果没有归一化"},
    {"bump.normal_added_to_light", 1, "normal and lighting added together", "把法线和光照加在了一起"},
    {"displacement.old_normal", 2, "lit with the old normal", "光照用的是原来的法线"},
    {"displacement.not_moved", 2, "the point is not lifted", "着色点没有移动"},
    {"displacement.wrong_lift", 2, "lifted by the wrong amount", "位移的距离不对"},
    {"displacement.wrong_texel", 1, "lifted by another texel's height", "位移用了别的纹素的高度"},
    {"bilinear.missing", kWholeItem, "not there", "缺失"},
    {"bilinear.byte_arithmetic", 3, "a difference stops at 0", "差值被截断到 0"},
    {"bilinear.weights_reversed", 3, "weights reversed", "权重写反了"},
    {"bilinear.one_axis", 2, "blends along one axis only", "只沿一个方向插值"},
    {"bilinear.edges", 1, "wrong at the edges", "边缘处不对"},
    {"bilinear.on_texel_lines", 1, "fails exactly on a line of texels", "恰好落在纹素线上时出错"},
};

/// These follow any function's topic.
constexpr Kind kCommonKinds[] = {
    {"not_implemented", kWholeItem, "does nothing yet", "尚未起作用"},
    {"crashed", kWholeItem, "crashes", "运行时崩溃"},
    {"timed_out", kWholeItem, "does not finish", "运行超时"},
    {"wrong", kWholeItem, "wrong result", "结果不对"},
};
// clang-format on

}  // namespace

int cost_of(const Mistake& mistake) {
    const std::string& id = mistake.finding.id;
    for (const Kind& kind : kKinds) {
        if (id == kind.id) {
            return kind.cost;
        }
    }
    // A term that is wrong in an unknown way costs no more than one that is missing.
    if (is_unexplained(mistake) && mistake.term != Term::whole && id != "interpolation.wrong") {
        return mistake.term == Term::ambient ? 3 : 7;
    }
    return kWholeItem;
}

std::vector<Step> steps() {
    return {{kInterpolation,
             tell("item.interpolation"),
             tell("task.interpolation"),
             {"interpolation"},
             false,
             kFill},
            {kPhong, tell("item.phong"), tell("task.phong"), {"phong"}},
            {kTexture, tell("item.texture"), tell("task.texture"), {"texture"}},
            {kBump, tell("item.bump"), tell("task.bump"), {"bump"}},
            {kDisplacement, tell("item.displacement"), tell("task.displacement"), {"displacement"}},
            {kBilinear, tell("item.bilinear"), tell("task.bilinear"), {"bilinear"}}};
}

std::vector<RubricItem> rubric_items() {
    std::vector<RubricItem> items = {
        {.id = "builds", .title = tell("item.builds"), .is_for_building = true}};
    for (const Step& step : steps()) {
        const bool is_bonus = step.function == kBilinear;
        items.push_back({step.items[0], step.title, is_bonus, is_bonus ? step.function : ""});
    }
    return items;
}

Strings finding_ids() {
    Strings ids;
    for (const Kind& kind : kKinds) {
        ids.emplace_back(kind.id);
    }
    for (const Part& part : kParts) {
        for (const Kind& kind : kCommonKinds) {
            ids.push_back(std::string(part.topic) + "." + kind.id);
        }
    }
    std::erase(ids, "bilinear.not_implemented");
    return ids;
}

std::map<std::string, Text> finding_words() {
    std::map<std::string, Text> words = {{"light", {"Lighting", "光照"}},
                                         {"depth", {"Depth test", "深度测试"}}};
    for (const Step& step : steps()) {
        words[step.items[0]] = step.title;
    }
    const auto add = [&](const auto& kinds) {
        for (const Kind& kind : kinds) {
            const std::string id = kind.id;
            words[id.substr(id.find('.') + 1)] = {kind.en, kind.zh};
        }
    };
    add(kKinds);
    add(kCommonKinds);
    return words;
}

}  // namespace rasterlab::assignment3
