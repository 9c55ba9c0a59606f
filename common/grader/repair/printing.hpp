#pragma once

#include "common/grader/repair/edit.hpp"
#include "common/grader/repair/proposal.hpp"

namespace rasterlab::repair {

/// The changes of text that the edits amount to. They must be those that are applied to the
/// machine. What they leave alone keeps its spelling, and parentheses are added only where they are
/// needed.
std::vector<Replacement> replacements_for(const Program& program, const Machine& machine,
                                          const std::vector<const Edit*>& edits);

}  // namespace rasterlab::repair
