#pragma once

#include <map>

#include "assignment2/judge/assess.hpp"

namespace rasterlab::assignment2 {

/// The scene as a student's code draws it, and what the magnifier adds.
struct Rendition {
    Picture picture;
    /// Why there is no picture, or why it is not the kind that was asked for.
    Text remark = {};
    bool is_supersampled = false;
    std::vector<Shape> shapes = {};
};

/// The student's code, as the window uses it. Each picture is drawn once, when it is first wanted.
class Subject {
public:
    /// In the handout's layout. It is judged only if the window needs that.
    explicit Subject(Work work) : works_{{std::move(work), std::nullopt}} {}
    /// In either layout, the best first.
    explicit Subject(const std::vector<Judged>& judged);

    const Rendition& scene(bool is_supersampled, bool is_swapped);
    /// Where those pictures take their samples, as measured.
    std::optional<Pattern> samples(bool is_supersampled);

private:
    const Assessment& assessment(size_t work);
    /// The one that draws that way, or else the best.
    size_t work_for(bool is_supersampled);

    std::vector<std::pair<Work, std::optional<Assessment>>> works_;
    std::map<std::pair<bool, bool>, Rendition> scenes_;
};

}  // namespace rasterlab::assignment2
