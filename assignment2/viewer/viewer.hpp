#pragma once

#include "assignment2/viewer/controls.hpp"
#include "assignment2/viewer/subject.hpp"
#include "common/viewer/viewer.hpp"

namespace rasterlab::assignment2 {

/// The scene as the student's code fills it, beside a magnifier.
class FillViewer : public Viewer {
public:
    /// A submission in either layout. Returns why there is nothing to show, if there is not.
    Text show(const std::vector<Judged>& judged);

    Manual manual() const override;
    Output read(const FlagValues& values, const Weights& weights) override;
    void take(const Caller& call) override { subject_.emplace(work_in_handout(remembering(call))); }
    cv::Size picture_size() const override { return size_; }
    void apply(const Input& input) override;
    Painted paint(Language language, bool is_still) override;

private:
    View view_;
    /// The scene is scaled to fit it.
    cv::Size size_{kSceneSide, kSceneSide};
    /// A file that holds the scene alone is all that is wanted.
    bool is_bare_ = false;
    std::optional<Subject> subject_;
};

}  // namespace rasterlab::assignment2
