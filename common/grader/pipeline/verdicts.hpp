#pragma once

#include "common/grader/compile/build.hpp"
#include "common/grader/intake/choose.hpp"
#include "common/grader/pipeline/assignment.hpp"

/// What is said of a submission's files, before any of its code has run.
namespace rasterlab {

Evidence evidence_of_choice(const Assignment& assignment, const Choice& choice);

/// The answer may be in a document, or under other names, so a person looks before it is a zero.
Evidence no_answer_in(const Assignment& assignment, const Submission& submission);

Evidence with_library(Evidence evidence, const Submission& submission, const Library& library,
                      const Callables& callables);
Evidence with_compile_error(Evidence evidence, const CompileError& error);
Evidence with_rejection(Evidence evidence, const Text& reason);

/// A file that cannot be read may be the answer, so a submission with nothing better is refused
/// and not marked as empty.
Evidence with_damage(Evidence evidence, const Submission& submission);

Contents contents_of(const Assignment& assignment, const Submission& submission,
                     const Choice& choice, const Sources& compiled);

/// Throws GraderError unless the evidence uses the assignment's own items and ids, has a check for
/// every item, and charges exactly its findings. Otherwise a slip of the assignment's author would
/// become a student's zero.
void require_consistent(const Assignment& assignment, const Evidence& evidence);

}  // namespace rasterlab
