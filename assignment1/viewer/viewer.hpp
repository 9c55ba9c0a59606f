#pragma once

#include <chrono>
#include "assignment1/viewer/stage/options.hpp"
#include "common/viewer/viewer.hpp"

namespace rasterlab::assignment1 {

/// The scene through the student's three matrices, or the squash view of their projection.
class MatrixViewer : public Viewer {
public:
    void show(const MatrixCaller& call);

    Manual manual() const override;
    Output read(const FlagValues& values, const Weights& weights) override;
    void take(const Caller& call) override { show(matrix_caller(call)); }
    cv::Size picture_size() const override { return {state_.width, state_.height}; }
    void apply(const Input& input) override;
    Painted paint(Language language, bool is_still) override;
    std::vector<Text> print(Language language) override;

private:
    using Clock = std::chrono::steady_clock;

    float squash_progress() const;

    ViewerOptions options_;
    ViewState state_;
    MatrixCaller call_;
    /// From the first frame on.
    std::optional<Clock::time_point> squash_start_;
};

}  // namespace rasterlab::assignment1
