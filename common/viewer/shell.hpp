#pragma once

#include <functional>
#include <optional>
#include "common/support/change_watch.hpp"
#include "common/viewer/viewer.hpp"

namespace rasterlab {

/// Where a viewer's code comes from.
struct Feed {
    /// Hands the code to the viewer, or else returns why it cannot: a compile error, for instance.
    std::function<Text()> load;
    /// Tells when to load again. Code that is linked in never changes, and has none.
    std::optional<ChangeWatch> watch = {};
    /// Loading prints a verdict, which says more than the window's problems would.
    bool prints_verdict = false;
};

/// The program that shows a viewer.
struct Host {
    std::function<Feed(const FlagValues& values, Language language)> open;
    /// As the user types it.
    std::string command = "Rasterizer";
    std::vector<Flag> flags = {};
};

/// The whole of a viewer's `main`: a window, a picture or the help, as the command line asks.
int run_viewer(int argc, char** argv, Viewer& viewer, const Host& host);

}  // namespace rasterlab
