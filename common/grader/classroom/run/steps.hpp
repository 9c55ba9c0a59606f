#pragma once

#include <ostream>
#include "common/grader/classroom/gradebook/summary.hpp"
#include "common/grader/classroom/marking/cache.hpp"
#include "common/grader/classroom/run/inputs.hpp"

/// The steps of grade_class.cpp once its inputs are read, in their order.
namespace rasterlab {

/// Does `grade_student` for each of the entrants, each in a process of its own and `jobs` at a
/// time. If that process crashes or overruns, the student has a `grader_error` and the rest go on.
/// Throws WriteError.
std::vector<StudentSummary> grade_apart(const std::vector<const Entrant*>& entrants,
                                        const Inputs& inputs, const EvidenceCache& cache,
                                        const std::string& strays, unsigned jobs);

/// Scores one student, with whatever a person has decided about them, and drafts their files.
/// `strays` are the digests of the submissions whose owner is uncertain.
StudentSummary grade_student(const Entrant& entrant, const Inputs& inputs,
                             const EvidenceCache& cache, const std::string& strays);

/// Whether anything in the class shows that its platform has a deadline of its own.
bool shows_deadline(const std::vector<Entrant>& entrants);

/// Takes the worksheet's date into the standing if it is for the submission with this digest.
void remember_date(const Entrant& entrant, const std::string& digest, Standing& standing);

/// Throws UsageError if its time has a zone and the deadline has none.
Lateness lateness_for(const Entrant& entrant, const Inputs& inputs, const MarksRow& marks,
                      const std::string& digest);

std::string index_html(const ClassSummary& summary, const Assignment& assignment,
                       Language language);

/// What grading a class prints at its end: the tally, what moved, who waits, and the files.
void tell_outcome(const ClassSummary& summary, size_t compiled, const Inputs& inputs,
                  const ClassOptions& options, std::ostream& log);

}  // namespace rasterlab
