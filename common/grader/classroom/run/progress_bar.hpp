#pragma once

#include <chrono>
#include <string>

namespace rasterlab {

/// Shows the progress and the time left, if standard error is a terminal.
class ProgressBar {
public:
    explicit ProgressBar(size_t total);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void advance();

private:
    void draw(const std::string& estimate) const;

    bool is_shown_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    size_t total_;
    size_t done_ = 0;
};

}  // namespace rasterlab
