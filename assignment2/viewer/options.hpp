#pragma once

#include "assignment2/viewer/controls.hpp"

namespace rasterlab::assignment2 {

struct ViewerOptions {
    View view;
    /// Set when a picture is to be written and no window opened.
    std::optional<std::string> picture_file;
    /// That picture has the magnifier and the captions too.
    bool is_whole_window = false;
    Language language = Language::en;
    std::string submission;
};

/// Returns nothing after printing --help or --version. Throws UsageError for anything wrong.
std::optional<ViewerOptions> parse_viewer_options(int argc, const char* const* argv,
                                                  bool takes_submission);

}  // namespace rasterlab::assignment2
