#include "common/classroom/parallel.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <iostream>
#include <mutex>
#include <vector>

namespace rasterlab {
namespace {

class ProgressBar {
public:
    explicit ProgressBar(size_t total) : total_(total) { draw(""); }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { std::cerr << (is_shown_ ? "\r\x1b[K" : ""); }

    void advance() {
        const std::lock_guard lock(mutex_);
        ++done_;
        const auto left = (Clock::now() - start_) / done_ * (total_ - done_);
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
        draw(fmt::format("{}:{:02} left", seconds / 60, seconds % 60));
    }

private:
    using Clock = std::chrono::steady_clock;

    void draw(const std::string& estimate) const {
        constexpr size_t kWidth = 30;
        if (is_shown_ && total_ > 0) {
            std::cerr << fmt::format("\r[{:<{}}] {}/{}  {}\x1b[K",
                                     std::string(kWidth * done_ / total_, '#'), kWidth, done_,
                                     total_, estimate);
        }
    }

    const bool is_shown_ = isatty(STDERR_FILENO) != 0;
    const Clock::time_point start_ = Clock::now();
    size_t total_;
    size_t done_ = 0;
    std::mutex mutex_;
};

}  // namespace

unsigned available_cores() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

void for_each_index(size_t count, unsigned threads, const std::function<void(size_t)>& work) {
    ProgressBar progress(count);
    std::atomic<size_t> next = 0;
    const auto take_turns = [&] {
        try {
            for (size_t index = next++; index < count; index = next++) {
                work(index);
                progress.advance();
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> workers(std::min<size_t>(threads, count));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, take_turns);
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }
}

}  // namespace rasterlab
