#pragma once

#include "common/grader/pipeline/assignment.hpp"
#include "common/viewer/viewer.hpp"

namespace rasterlab {

/// Hands a compiled submission to the viewer, or else returns why there is nothing to show.
using ShowSubmission = std::function<Text(const Runner& runner)>;

/// The whole of the `main` that `rasterlab preview` starts: the viewer, on a confined submission.
/// It is a program of its own so that `rasterlab` never loads the GUI libraries.
int preview_submission(int argc, char** argv, const Assignment& assignment, Viewer& viewer,
                       const ShowSubmission& show);

}  // namespace rasterlab
