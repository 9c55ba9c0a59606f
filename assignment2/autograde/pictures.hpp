#pragma once

#include "assignment2/judge/assess.hpp"
#include "common/support/files.hpp"

/// What a report shows. No score depends on it.
namespace rasterlab::assignment2 {

/// Relative to the project's root.
constexpr const char* kGoldenFolder = "assignment2/autograde/golden";

/// Of the scene as the solution draws it.
std::string golden_name(int side, bool is_supersampled);

/// Each fault's proof, and the scene beside its golden. Throws GraderError if that is damaged.
void add_pictures(const Work& work, const Assessment& assessment, Evidence& evidence);

}  // namespace rasterlab::assignment2
