#pragma once

#include "common/grader/causes/patch.hpp"
#include "common/grader/cli/commands.hpp"
#include "common/grader/sandbox/worker.hpp"

/// Grading one submission in a worker, for `check` and `hosted`.
namespace rasterlab {

struct Grading {
    const Assignment& assignment;
    CheckOptions options;
    Rubric rubric = load_rubric(assignment, options.rubric);
    Hints hints = hints_in_force(options.hints, rubric.hints);
    Lateness lateness = {};

    Result result_of(const Evidence& evidence) const;
};

struct Graded {
    Result result;
    std::vector<PatchedFile> patch = {};
};

using ResultViewer = std::function<void(const Result&)>;

/// Grades in a worker, and returns what `render` makes of it there. If the worker crashes or
/// overruns, that is what it makes of a `grader_error`. `before_search` is shown the findings, if a
/// search for their causes is about to start.
WorkerResult grade_and_render(const Grading& grading,
                              const std::function<WorkerResult(const Graded&)>& render,
                              const ResultViewer& before_search = {});

}  // namespace rasterlab
