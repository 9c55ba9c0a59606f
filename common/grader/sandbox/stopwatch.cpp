#include "common/grader/sandbox/stopwatch.hpp"

#include <unistd.h>

#include <fstream>

#include "common/support/strings.hpp"

namespace rasterlab {

void Stopwatch::update() {
    const auto now = std::chrono::steady_clock::now();
    if (now - last_tick_ < kTick) {
        return;
    }
    last_tick_ = now;
    ++ticks_;
    std::string line;
    std::getline(std::ifstream("/proc/" + std::to_string(process_) + "/stat"), line);
    // Places after the program's name, which may itself hold spaces. See `man 5 proc`.
    constexpr size_t kState = 1;
    constexpr size_t kUserTime = 12;
    constexpr size_t kSystemTime = 13;
    constexpr size_t kResidentPages = 22;
    const Strings fields = split(line.substr(line.rfind(')') + 1), ' ');
    if (fields.size() <= kResidentPages) {
        return;
    }
    const double tick_seconds = std::chrono::duration<double>(kTick).count();
    computing = (std::stod(fields[kUserTime]) + std::stod(fields[kSystemTime])) /
                static_cast<double>(sysconf(_SC_CLK_TCK));
    sleeping += fields[kState] == "S" ? tick_seconds : 0;
    stopped += fields[kState] == "T" ? tick_seconds : 0;
    resident_bytes = std::stoull(fields[kResidentPages]) * sysconf(_SC_PAGESIZE);
}

bool Stopwatch::is_stuck() const {
    return ticks_ * kTick >= std::chrono::minutes(20);
}

}  // namespace rasterlab
