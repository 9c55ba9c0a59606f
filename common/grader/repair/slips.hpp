#pragma once

#include "common/grader/repair/seen.hpp"
#include "common/support/messages.hpp"

/// The slips that anyone may make in arithmetic, whatever the assignment.
namespace rasterlab::repair {

/// An edit for each such slip that could be in the code that ran.
std::vector<Edit> general_edits(const Seen& seen);

/// Two entries of a list are exchanged, or the list is transposed.
void add_misplaced_entries(const Seen& seen, const std::vector<NodeId>& entries,
                           std::vector<Edit>& edits);

/// `<<` is given an entry too few, or the nine of a 3 x 3 matrix for a 4 x 4 one.
void add_missing_entries(const Seen& seen, NodeId fill, std::vector<Edit>& edits);

/// m(i, j) = ..., for m(j, i): in one statement, or in all of a block's for one matrix.
void add_exchanged_indices(const Seen& seen, const std::vector<NodeId>& statements,
                           std::vector<Edit>& edits);

/// m(i, j) = ..., with another row or column than was meant.
void add_other_indices(const Seen& seen, const Node& assignment, std::vector<Edit>& edits);

/// A matrix that is worked out and never read belongs beside another, or in its place.
void add_unused_matrices(const Seen& seen, std::vector<Edit>& edits);
/// A block's last index, where its size was meant.
void add_short_blocks(const Seen& seen, std::vector<Edit>& edits);

}  // namespace rasterlab::repair
