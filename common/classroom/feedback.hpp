#pragma once

#include "common/classroom/inputs.hpp"

namespace rasterlab {

constexpr const char* kFeedbackFile = "feedback.zip";

/// Packs the reports that are in `out`, each under the name by which the platform knows its owner.
void write_feedback(const Inputs& inputs, const fs::path& out);

}  // namespace rasterlab
