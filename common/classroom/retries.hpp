#pragma once

#include "common/classroom/entrant.hpp"
#include "common/classroom/record.hpp"
#include "common/score/result.hpp"
#include "common/score/rubric.hpp"

/// A late retry must not wipe out a better score.
namespace rasterlab {

/// `automatic` is the grader's part of the result.
Worth worth_of(const Result& result, double automatic, const Rubric& rubric);

/// A doubt if an attempt that was less late may be worth more than `newest`. The earlier ones that
/// this folder graded are in `standing`, which must not have the newest yet.
std::optional<Note> doubt_of_retry(const Entrant& entrant, const Standing& standing,
                                   const Worth& newest, double adjust);

}  // namespace rasterlab
