#pragma once

#include "common/grader/classroom/downloads/download.hpp"
#include "common/grader/classroom/roster/roster.hpp"

namespace rasterlab {

/// Gives each submission its row of the roster, where its id and its name agree, and adds an
/// entrant for each person with no submission. Whatever is doubtful is left unmatched, with a
/// `doubt_of_owner`. A group's submission becomes each of its members'. `topic_words`, in lower
/// case, are no part of anybody's name.
void match_roster(Download& download, const Roster& roster, const Strings& topic_words = {});

/// Gives each entrant a label and a folder name of their own, and sorts them by label.
void name_entrants(std::vector<Entrant>& entrants);

}  // namespace rasterlab
