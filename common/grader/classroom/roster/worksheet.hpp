#pragma once

#include "common/grader/classroom/roster/table.hpp"

/// Moodle's grading worksheet, whose headings are in whatever language its user has chosen.
namespace rasterlab {

/// Where its parts are.
struct Worksheet {
    size_t identifier;
    std::optional<size_t> name;
    std::optional<size_t> grade;
    std::optional<size_t> maximum;
    std::optional<size_t> feedback;
    std::optional<size_t> last_submitted;
    std::optional<size_t> last_graded;
    std::optional<size_t> can_change;
    /// These are found only by their headings.
    std::optional<size_t> status;
    std::optional<size_t> due_date;
    std::optional<size_t> scale;
};

/// The word and the number of "Participant 123" or "Teilnehmer/in123". Empty if it is not like
/// that.
struct Participant {
    std::string word;
    std::string number;
};

Participant read_participant(const std::string& cell);

/// Knows one by its headings, or else by its shape: a column of participants, with a grade that is
/// followed by its maximum or named again in "Last modified (grade)". A column of participants is
/// enough if its heading is `id_column`.
std::optional<Worksheet> recognise_worksheet(const Table& table, const std::string& id_column);

}  // namespace rasterlab
