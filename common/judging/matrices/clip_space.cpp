#include "common/judging/matrices/clip_space.hpp"

namespace rasterlab::matrices {
namespace {

constexpr std::pair<const char*, DepthRange> kDepthRanges[] = {
    {"lecture", {1, -1}}, {"opengl", {-1, 1}}, {"zero_to_one", {0, 1}}, {"reversed_z", {1, 0}}};

}  // namespace

std::map<std::string, Strings> clip_space_choices() {
    Strings names;
    for (const auto& [name, range] : kDepthRanges) {
        names.emplace_back(name);
    }
    return {{"depth", names}, {"y_down", {"false", "true"}}};
}

ClipSpace clip_space_of(const Conventions& conventions) {
    ClipSpace space;
    if (conventions.contains("depth")) {
        space.depths.clear();
        for (const auto& [name, range] : kDepthRanges) {
            if (conventions.at("depth").contains(name)) {
                space.depths.push_back(range);
            }
        }
    }
    if (conventions.contains("y_down") && conventions.at("y_down").contains("true")) {
        space.y_sign = -1;
    }
    return space;
}

}  // namespace rasterlab::matrices
