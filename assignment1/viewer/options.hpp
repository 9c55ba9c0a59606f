#pragma once

#include <optional>
#include <string>

#include "assignment1/viewer/stage.hpp"

namespace rasterlab::assignment1 {

struct ViewerOptions {
    Stage stage;
    ViewState state;
    /// Set when a picture is to be written and no window opened.
    std::optional<std::string> picture_file;
    bool trace = false;
    Language language = Language::en;
    std::string submission;
};

/// Reads the command line, which starts with a submission's path if `takes_submission`.
/// Returns nothing after printing --help or --version. Throws UsageError for anything wrong.
std::optional<ViewerOptions> parse_viewer_options(int argc, const char* const* argv,
                                                  bool takes_submission);

}  // namespace rasterlab::assignment1
