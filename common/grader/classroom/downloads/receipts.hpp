#pragma once

#include "common/grader/classroom/roster/entrant.hpp"

/// What Blackboard and Gradescope say about students in files of their own.
namespace rasterlab {

/// Takes names and usernames from the receipts, and removes those from the students' files.
/// A newest attempt that has a receipt and no files becomes a doubt.
void apply_blackboard_receipts(std::vector<Entrant>& entrants);

/// Replaces each submission by its submitters, keeping a student's newest. Throws UsageError if
/// `metadata` is not YAML.
void apply_gradescope_metadata(std::vector<Entrant>& entrants, const StoredFile& metadata);

}  // namespace rasterlab
