#include "common/grader/classroom/run/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

namespace rasterlab {

ProgressBar::ProgressBar(size_t total)
    : is_shown_(total > 0 && isatty(STDERR_FILENO) != 0), total_(total) {
    draw("");
}

ProgressBar::~ProgressBar() {
    std::cerr << (is_shown_ ? "\r\x1b[K" : "");
}

void ProgressBar::advance() {
    ++done_;
    const auto left = (std::chrono::steady_clock::now() - start_) / done_ * (total_ - done_);
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
    draw(fmt::format("{}:{:02} left", seconds / 60, seconds % 60));
}

void ProgressBar::draw(const std::string& estimate) const {
    constexpr size_t kWidth = 30;
    if (is_shown_) {
        std::cerr << fmt::format("\r[{:<{}}] {}/{}  {}\x1b[K",
                                 std::string(kWidth * done_ / total_, '#'), kWidth, done_, total_,
                                 estimate);
    }
}

}  // namespace rasterlab
