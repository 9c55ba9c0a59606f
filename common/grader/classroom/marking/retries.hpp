#pragma once

#include "common/grader/classroom/marking/marks.hpp"

/// A late retry must not wipe out a better score.
namespace rasterlab {

/// A student's newest submission, as this run has scored it.
struct Newest {
    const Entrant& entrant;
    const std::string& digest;
    const Result& result;
    const MarksRow& marks;
};

/// A doubt if an attempt that was less late may be worth more. Those that this folder has graded
/// are scored again, by the present rubric.
std::optional<Note> doubt_of_retry(const Assignment& assignment, const Rubric& rubric,
                                   const Newest& newest, const Standing& standing);

void remember_attempt(const Rubric& rubric, const Newest& newest, Standing& standing);

}  // namespace rasterlab
