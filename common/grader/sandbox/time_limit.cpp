#include "common/grader/sandbox/time_limit.hpp"

#include <limits>
#include <utility>

namespace rasterlab {
namespace {

double remaining_seconds = std::numeric_limits<double>::infinity();

}  // namespace

TimeLimit::TimeLimit(double seconds) : outer_seconds_(std::exchange(remaining_seconds, seconds)) {}

TimeLimit::~TimeLimit() {
    remaining_seconds = outer_seconds_;
}

double seconds_left() {
    return remaining_seconds;
}

void spend_seconds(double seconds) {
    remaining_seconds -= seconds;
}

}  // namespace rasterlab
