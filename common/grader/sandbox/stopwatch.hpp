#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>

namespace rasterlab {

/// Times what a process itself does. The clock on the wall would also count a busy machine.
class Stopwatch {
public:
    static constexpr std::chrono::milliseconds kTick{50};

    explicit Stopwatch(pid_t process) : process_(process) {}

    /// Looks at the process again, if a tick has passed.
    void update();

    /// Whether it has been watched for so long that the machine must be at fault.
    bool is_stuck() const;

    // In seconds, without its children's.
    double computing = 0;
    double sleeping = 0;
    /// Suspended by a signal.
    double stopped = 0;
    std::uint64_t resident_bytes = 0;

private:
    pid_t process_;
    int ticks_ = 0;
    std::chrono::steady_clock::time_point last_tick_ = std::chrono::steady_clock::now();
};

}  // namespace rasterlab
