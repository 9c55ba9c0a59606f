#pragma once

#include <optional>
#include <string>

#include "assignment1/viewer/stage/stage.hpp"
#include "common/student/flags.hpp"

namespace rasterlab::assignment1 {

struct ViewerOptions {
    Stage stage;
    ViewState state;
    /// Set when a picture is to be written and no window opened.
    std::optional<std::string> picture_file;
    bool trace = false;
};

/// Throws UsageError for anything wrong.
ViewerOptions options_of(const FlagValues& values);

}  // namespace rasterlab::assignment1
