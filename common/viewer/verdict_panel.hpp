#pragma once

#include "common/judging/result.hpp"
#include "common/viewer/panel.hpp"

/// A result, as the window shows it.
namespace rasterlab {

/// The checklist, and the next step in brief.
Panel steps_panel(const Result& result, Language language);

/// Every finding in full, and the notes.
Panel findings_panel(const Result& result, Language language);

struct StatusLine {
    Text headline;
    Colour colour;
    Text detail = {};
    Colour detail_colour = colour;
};

/// The score and the first mistake, or why there is no score.
StatusLine status_of(const Result& result);

}  // namespace rasterlab
