#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/support/messages.hpp"

namespace rasterlab {

/// A place in a student's file. Lines and characters count from 1.
struct SourcePlace {
    /// Empty if the place is not known, or not told.
    std::string file = {};
    size_t line = 0;
    size_t column = 0;
};

/// One mistake, evidence first. It never holds the answer.
struct Finding {
    std::string id;
    Text call;
    Text measured;
    Text due;
    /// What the numbers alone suggest.
    Text hint;
    /// The name that the assignment gives the function.
    std::string function = {};
    /// The "file:line" at which it crashed, if that was traced. Reports show it as a cause.
    std::string where = {};
    /// The function acts as the starter's does. It may have been written all the same.
    bool does_nothing = false;
    /// The other functions that have the same mistake.
    Strings also_in = {};

    /// These are not the judge's to fill in: where the function is, and that it is still unwritten.
    SourcePlace place = {};
    bool is_to_do = false;
};

bool is_crash(const Finding& finding);
/// The kind of crash in which a function reaches its end without a `return`.
bool lacks_return(const Finding& finding);
bool is_timeout(const Finding& finding);
/// A crash or a timeout.
bool never_returns(const Finding& finding);

/// When a note means that the score rests on a guess, and a person must confirm it.
enum class Doubt {
    never,
    /// Required points, that is.
    if_points_lost,
    /// Even of the bonus.
    if_any_point_lost,
    always
};

/// Something worth knowing that is not a mistake.
struct Note {
    std::string id;
    Text text;
    Doubt doubt = Doubt::never;
    /// The function that it is about, if it is about one.
    std::string function = {};
    /// Staff may want to act on it, so a class's summary repeats it although the score stands.
    bool is_for_staff = false;
};

/// Adds the note, unless there is none or one with its id is there already.
void add_once(std::vector<Note>& notes, const std::optional<Note>& note);

struct FindingLine {
    Text label;
    Text value;
};

/// The parts of a finding that are not empty, in the order that every report shows them.
std::vector<FindingLine> lines_of(const Finding& finding);

/// Those parts as plain text, one to a line.
std::string finding_message(const Finding& finding, Language language);

}  // namespace rasterlab
