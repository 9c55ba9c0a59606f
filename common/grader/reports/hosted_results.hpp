#pragma once

#include "common/grader/scoring/lateness.hpp"

/// A result as each hosted grader wants it. Each is valid for every status.
namespace rasterlab {

/// For /autograder/results/results.json.
std::string gradescope_results(const Result& result, Language language);

/// For standard output: the feedback, then the score of `problem` on the last line.
std::string autolab_results(const Result& result, const std::string& problem, Language language);

/// For /grade/results/results.json.
std::string prairielearn_results(const Result& result, Language language);

/// What Gradescope's submission_metadata.json says of a submission.
struct GradescopeHistory {
    Timing timing = {};
    /// The best score of this student's earlier submissions.
    double best_earlier = 0;
};

GradescopeHistory read_gradescope_history(const std::string& metadata, const Rubric& rubric);

/// Gradescope counts the newest submission, so a late one must not be worth less than an earlier.
void keep_earlier_score(Result& result, double best_earlier);

}  // namespace rasterlab
