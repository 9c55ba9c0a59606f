#pragma once

#include <optional>

#include "common/score/rubric.hpp"

/// A result as each hosted grader wants it. Each is valid for every status.
namespace rasterlab {

/// For /autograder/results/results.json.
std::string gradescope_results(const Result& result, Language language);

/// For standard output: the feedback, then the score of `problem` on the last line.
std::string autolab_results(const Result& result, const std::string& problem, Language language);

/// For /grade/results/results.json.
std::string prairielearn_results(const Result& result, Language language);

/// When the submission was made, from Gradescope's submission_metadata.json, if it says.
std::optional<Moment> gradescope_submission_time(const std::string& metadata);

}  // namespace rasterlab
