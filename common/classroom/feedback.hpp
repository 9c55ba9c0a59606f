#pragma once

#include "common/classroom/inputs.hpp"
#include "common/classroom/summary.hpp"

namespace rasterlab {

constexpr const char* kFeedbackFile = "feedback.zip";

/// Packs the reports that are in the folder `out`, each under the name by which the platform knows
/// its owner.
void write_feedback(const Inputs& inputs, const ClassSummary& summary, const fs::path& out);

}  // namespace rasterlab
