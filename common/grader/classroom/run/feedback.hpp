#pragma once

#include "common/grader/classroom/gradebook/summary.hpp"
#include "common/grader/classroom/run/inputs.hpp"

/// The reports that go back through the platform, each only where it is certain who receives it.
namespace rasterlab {

constexpr const char* kFeedbackFile = "feedback.zip";

/// Drafts the file that the student's platform would be given: their `own` result, or where a group
/// may receive it, the `shared` one, which has nothing of any one member's.
void draft_feedback(const Entrant& entrant, const Inputs& inputs, const Result& own,
                    const std::function<Result()>& shared, const OutputFolder& output);

/// Packs those drafts, for the students who are ready. Tells of any that cannot be sent.
void pack_feedback(const Inputs& inputs, ClassSummary& summary, const OutputFolder& output);

}  // namespace rasterlab
