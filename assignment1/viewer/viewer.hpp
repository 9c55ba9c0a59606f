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
    void read(const FlagValues& values) override;
    void take(const Caller& call) override { show(matrix_caller(call)); }
    bool wants_window() const override { return !options_.picture_file && !options_.trace; }
    std::vector<Text> write(Language language) override;
    cv::Size window_size() const override { return {state_.width, state_.height}; }
    Painted paint(const std::vector<TextLine>& help, Language language) override;
    Request apply(const Input& input) override;
    bool shows_help() const override { return state_.help; }
    bool is_moving() const override { return squash_progress() < 1; }

private:
    using Clock = std::chrono::steady_clock;

    float squash_progress() const;
    const std::vector<Finding>& findings();

    ViewerOptions options_;
    ViewState state_;
    MatrixCaller call_;
    /// From the first frame on.
    std::optional<Clock::time_point> squash_start_;
    /// Judged only when asked for, so that a broken bonus cannot disturb the course's scene.
    std::optional<std::vector<Finding>> findings_;
};

}  // namespace rasterlab::assignment1
