#pragma once

#include "common/grader/classroom/gradebook/gradebook.hpp"
#include "common/grader/classroom/gradebook/summary.hpp"

/// The one place that decides whose grade goes out. It takes four facts: whose work it is, its
/// score, how late it is, and what the gradebook's cell holds and is out of. No default stands in
/// for one that is missing. The student waits, and is listed with the remedy.
namespace rasterlab {

/// What a person has allowed for this run.
struct Permissions {
    bool replaces_grades = false;
    bool zeroes_absent = false;
};

/// Gives each student their gaps, or else the grade to upload. Everyone's standing, and what their
/// cell holds, go into the record.
void decide_readiness(const std::optional<Gradebook>& book, const Permissions& permissions,
                      ClassSummary& summary, Record& record);

}  // namespace rasterlab
