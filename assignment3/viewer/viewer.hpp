#pragma once

#include "assignment3/viewer/studio.hpp"

namespace rasterlab::assignment3 {

/// A model, as the student's code shades it.
class ShadingViewer : public Viewer {
public:
    /// A submission in either layout.
    void show(Work work);

    Manual manual() const override;
    Output read(const FlagValues& values, const Weights& weights) override;
    void take(const Caller& call) override { show(work_in_handout(call)); }
    cv::Size picture_size() const override { return size_; }
    void apply(const Input& input) override;
    Painted paint(Language language, bool is_still) override;

private:
    View view_;
    cv::Size size_{kPictureSide, kPictureSide};
    /// A student's code is not optimised, so a new pose is first drawn roughly.
    std::optional<Pose> roughed_out_;
    bool is_bare_ = false;
    std::optional<Studio> studio_;
};

}  // namespace rasterlab::assignment3
