#pragma once

#include "common/viewer/session.hpp"

namespace rasterlab {

/// The program that shows a viewer.
struct Host {
    /// The assignment's.
    Text title;
    /// The course's.
    std::function<Weights(const FlagValues& values)> weights;
    std::function<Feed(const FlagValues& values, Language language)> open;
    /// As the user types it.
    std::string command = "Rasterizer";
    std::vector<Flag> flags = {};
};

/// The whole of a viewer's `main`: a window, a picture or the help, as the command line asks.
int run_viewer(int argc, char** argv, Viewer& viewer, const Host& host);

}  // namespace rasterlab
