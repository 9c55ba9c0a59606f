#pragma once

#include "common/io/files.hpp"

namespace rasterlab::assignment1 {

/// The zip that students receive: the files that instructor/handout.txt lists, and no others.
std::string make_handout();

/// The zip for "gradescope", "autolab" or "prairielearn". It grades by `rubric`, in `language`.
std::string make_bundle(const std::string& platform, const std::string& rubric,
                        const std::string& language);

}  // namespace rasterlab::assignment1
