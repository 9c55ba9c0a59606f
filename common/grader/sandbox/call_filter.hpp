#pragma once

#include <linux/filter.h>

#include <vector>

#include "common/grader/sandbox/sandbox.hpp"

namespace rasterlab {

using CallFilter = std::vector<sock_filter>;

bool has_seccomp();

/// The system calls that these powers need. Every other one fails with ENOSYS, which makes the C
/// library fall back from calls that are newer than this list.
CallFilter make_call_filter(Powers powers);

/// A second filter, which a job with no powers may add itself. It raises SIGSYS for each call that
/// the first would refuse, and for each call about a file that lacks `pass` as a sixth argument. It
/// protects nothing: it lets the job say that it was refused.
CallFilter make_refusal_alarm(std::uint64_t pass);

std::string system_call_name(int number);

/// Safe between fork and exec. It writes the caller's process id into the filter.
bool enforce_call_filter(CallFilter& filter);

}  // namespace rasterlab
