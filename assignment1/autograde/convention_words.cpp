#include "assignment1/autograde/convention_words.hpp"

#include "assignment1/judge/messages.hpp"
#include "common/judging/matrices/clip_space.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment1 {

std::map<std::string, Text> convention_words(const Conventions& conventions) {
    const matrices::ClipSpace space = matrices::clip_space_of(conventions);
    if (space == matrices::ClipSpace()) {
        return {};
    }
    Text ranges;
    for (const auto& [near_lands, far_lands] : space.depths) {
        const Text one = tell("course.range", {short_number(near_lands), short_number(far_lands)});
        ranges = ranges.empty() ? one : tell("course.or", {ranges, one});
    }
    const matrices::DepthRange first = space.depths.at(0);
    const bool is_the_lectures = space.y_sign > 0 && first == matrices::ClipSpace().depths[0];
    return {{"own_space", {}},
            {is_the_lectures ? "two_steps" : "three_steps", {}},
            {space.y_sign < 0 ? "y_down" : "y_up", {}},
            {"depth_rule", tell("course.depth", {ranges})},
            {"y_rule", space.y_sign < 0 ? tell("course.y_down") : tell("course.y_up")},
            {"top_y", short_number(space.y_sign)},
            {"near_z", short_number(first.near_lands)},
            {"far_z", short_number(first.far_lands)}};
}

}  // namespace rasterlab::assignment1
