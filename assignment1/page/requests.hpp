#pragma once

#include "assignment1/page/reading.hpp"
#include "common/grader/reports/json.hpp"

/// What the page's script asks for, and the answers. web/engine.ts has the same shapes.
namespace rasterlab::assignment1 {

/// A report at each step of hints. With `searches`, it takes the time to look for causes.
Json reports_on(const Reading& reading, bool searches, Language language);

/// The triangle and the squash view as SVG, for the angle, axis and planes that `view` has.
Json pictures_of(const Reading& reading, const Json& view, Language language);

}  // namespace rasterlab::assignment1
