#pragma once

#include "assignment3/judge/assess.hpp"
#include "assignment3/viewer/view.hpp"
#include "common/viewer/viewer.hpp"

namespace rasterlab::assignment3 {

/// Draws views with a student's code. The payloads of a pose are kept, so a change of shader is
/// quick.
class Studio {
public:
    explicit Studio(Work work) : work_(std::move(work)) {}

    /// The picture is `side` pixels wide. The panel tells of the pixel in focus.
    Painted paint(const View& view, int side, Language language);

private:
    struct Shot {
        /// For each of the layer's fragments.
        Vecs colours = {};
        Text problem = {};
    };

    void shoot(const View& view, int side);
    Vecs shade(const View& view, const std::vector<Fragment>& fragments, Term term) const;
    void describe_focus(const View& view, Panel& panel) const;

    Work work_;
    std::optional<std::pair<Pose, int>> posed_;
    Layer layer_ = {};
    Text fill_problem_;
    std::optional<std::pair<size_t, Term>> shaded_;
    Shot shot_;
};

}  // namespace rasterlab::assignment3
