#pragma once

#include <functional>
#include <optional>

#include "common/support/change_watch.hpp"
#include "common/viewer/screen.hpp"
#include "common/viewer/window.hpp"

namespace rasterlab {

/// Where a viewer's code comes from.
struct Feed {
    /// Hands the code to the viewer if it can. A bare picture needs no result.
    std::function<Loaded(bool wants_result)> load;
    /// Tells when to load again. Code that is linked in never changes, and has none.
    std::optional<ChangeWatch> watch = {};
    /// Loading prints a verdict, which says more than the window's problems would.
    bool prints_verdict = false;
};

/// Writes each on standard error.
void complain(const std::vector<Text>& problems, Language language);

/// Shows the viewer until the user quits. The student's code is built and run on another thread, so
/// the window is painted, says what it waits for and can be closed, however long that takes.
void run_session(Window& window, Viewer& viewer, Feed& feed, Screen screen, Language of_terminal);

}  // namespace rasterlab
