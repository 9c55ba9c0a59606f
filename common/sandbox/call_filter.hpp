#pragma once

#include <linux/filter.h>

#include <vector>

#include "common/sandbox/sandbox.hpp"

namespace rasterlab {

using CallFilter = std::vector<sock_filter>;

bool has_seccomp();

/// The system calls that these powers need. Every other one fails with ENOSYS, which makes the C
/// library fall back from calls that are newer than this list.
CallFilter make_call_filter(Powers powers);

/// Safe between fork and exec. It writes the caller's process id into the filter.
bool enforce_call_filter(CallFilter& filter);

}  // namespace rasterlab
