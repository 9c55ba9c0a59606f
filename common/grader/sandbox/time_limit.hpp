#pragma once

#include <stdexcept>

namespace rasterlab {

/// A submission has 60 s in all. These are the seconds for unpacking, compiling and running it,
/// for unpacking its write-up, and for the grader's own reading and judging.
constexpr int kGradingSeconds = 45;
constexpr int kAttachmentSeconds = 5;
constexpr int kOwnWorkSeconds = 10;

/// What `run_confined` throws once the `TimeLimit` is used up.
struct OutOfTime : std::runtime_error {
    OutOfTime() : std::runtime_error("the submission has used up its time") {}
};

/// While it exists, the confined jobs of this process share these seconds. Computing counts, and so
/// does a student's sleeping. An inner limit sets an outer one aside.
class TimeLimit {
public:
    explicit TimeLimit(double seconds);
    TimeLimit(const TimeLimit&) = delete;
    TimeLimit& operator=(const TimeLimit&) = delete;
    ~TimeLimit();

private:
    double outer_seconds_;
};

/// Infinite if there is no limit.
double seconds_left();

void spend_seconds(double seconds);

}  // namespace rasterlab
