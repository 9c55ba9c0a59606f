#pragma once

#include <optional>
#include <string>

#include "assignment1/viewer/stage.hpp"

namespace rasterlab::assignment1 {

/// The program that shows the viewer. All but `Rasterizer` reload the code when it is saved.
enum class Host { rasterizer, watcher, preview };

struct ViewerOptions {
    Host host = Host::rasterizer;
    Stage stage;
    ViewState state;
    /// Set when a picture is to be written and no window opened.
    std::optional<std::string> picture_file;
    bool trace = false;
    Language language = Language::en;
    std::string submission;
};

/// Reads the command line, which starts with a submission's path for the preview.
/// Returns nothing after printing --help or --version. Throws UsageError for anything wrong.
std::optional<ViewerOptions> parse_viewer_options(int argc, const char* const* argv, Host host);

}  // namespace rasterlab::assignment1
