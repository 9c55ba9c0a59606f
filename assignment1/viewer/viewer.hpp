#pragma once

#include <functional>
#include <optional>

#include "assignment1/viewer/options.hpp"

namespace rasterlab::assignment1 {

/// The student's functions, as they stand.
struct Functions {
    Caller call;
    /// Why there are none to call: a compile error, for instance.
    Text error = {};
    /// There is no news yet but that they are being built. The next reload brings them.
    bool are_building = false;
};

/// Returns the functions the first time, and after that only when their source has changed.
using Reloader = std::function<std::optional<Functions>()>;

/// Repeats each function's last answer while its calls stay the same, and a time-out until the next
/// save. Otherwise every frame would start a process, or wait for one that loops.
Caller remembering(const Caller& call);

/// The whole of a viewer's `main`: a window, a picture or a trace, as the command line asks.
int run_viewer(int argc, const char* const* argv, Host host,
               const std::function<Reloader(const ViewerOptions&)>& open);

}  // namespace rasterlab::assignment1
