#include "assignment2/viewer/subject.hpp"

namespace rasterlab::assignment2 {

Subject::Subject(const std::vector<Judged>& judged) {
    for (const auto& [work, assessment] : judged) {
        works_.emplace_back(work, assessment);
    }
}

const Assessment& Subject::assessment(size_t work) {
    std::optional<Assessment>& known = works_.at(work).second;
    if (!known) {
        known = assess(works_[work].first, matrices::kDefaultSeed);
    }
    return *known;
}

size_t Subject::work_for(bool is_supersampled) {
    for (size_t work = 0; work < works_.size() && !works_[work].first.call; ++work) {
        if (assessment(work).fill.coverage.is_supersampled == is_supersampled) {
            return work;
        }
    }
    return 0;
}

const Rendition& Subject::scene(bool is_supersampled, bool is_swapped) {
    const auto [known, is_new] = scenes_.try_emplace({is_supersampled, is_swapped});
    Rendition& rendition = known->second;
    if (!is_new) {
        return rendition;
    }
    const size_t index = work_for(is_supersampled);
    const Work& work = works_.at(index).first;
    const Drawn drawn = work.draw_scene({kSceneSide, is_supersampled, is_swapped, true});
    rendition.picture = drawn.picture;
    rendition.is_supersampled =
        work.call ? is_supersampled : assessment(index).fill.coverage.is_supersampled;
    if (work.world_to_clip && drawn.picture.width == kSceneSide &&
        drawn.picture.height == kSceneSide) {
        rendition.shapes =
            scene_on_screen(*work.world_to_clip, kSceneSide).value_or(rendition.shapes);
    }
    const auto is_black = [](const Rgb& colour) { return colour[0] + colour[1] + colour[2] == 0; };
    if (!drawn.end.failure.empty()) {
        rendition.remark = tell("window.failed", {drawn.end.failure});
    } else if (std::ranges::all_of(drawn.picture.colours, is_black)) {
        rendition.remark =
            work.call && is_supersampled ? tell("bonus.unwritten") : tell("window.blank");
    } else if (is_supersampled && !rendition.is_supersampled) {
        rendition.remark = tell("window.only_plain");
    }
    return rendition;
}

std::optional<Pattern> Subject::samples(bool is_supersampled) {
    const Assessment& judged = assessment(work_for(is_supersampled));
    return (is_supersampled ? judged.bonus_coverage : judged.fill.coverage).pattern;
}

}  // namespace rasterlab::assignment2
