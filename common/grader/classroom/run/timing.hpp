#pragma once

#include "common/grader/classroom/run/inputs.hpp"

/// Gathers what the download, the worksheet and a person say about when work came in.
namespace rasterlab {

/// Whether anything in the class shows that its platform has a deadline of its own.
bool shows_deadline(const std::vector<Entrant>& entrants);

/// Takes the worksheet's date into the standing if it is for the submission with this digest.
void remember_date(const Entrant& entrant, const std::string& digest, Standing& standing);

/// Throws UsageError if its time has a zone and the deadline has none.
Lateness lateness_for(const Entrant& entrant, const Inputs& inputs, const MarksRow& marks,
                      const std::string& digest);

}  // namespace rasterlab
