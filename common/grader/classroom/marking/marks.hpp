#pragma once

#include <map>

#include "common/grader/classroom/roster/entrant.hpp"
#include "common/grader/classroom/state/record.hpp"
#include "common/grader/scoring/rubric.hpp"

/// marks.csv, in which a person adds to the grader's work.
namespace rasterlab {

constexpr int kMarksFormat = 1;
constexpr const char* kMarksFile = "marks.csv";

struct MarksRow {
    StaffAdditions hand;
    std::optional<Moment> extension;
    std::optional<Moment> submitted;
    /// In place of a time, `submitted` says "on time".
    bool is_on_time = false;
    /// The part of the comment that is in their group's row.
    std::string groups_comment;
    /// What to grade: a file or folder within the submission, or else a patched copy.
    std::string chosen;
    fs::path patched_copy;
    /// Of a grade that somebody else entered: whether it stays, or else the one that may go.
    bool keeps_cell = false;
    std::string grade_to_replace;
    /// Any text, in one spelling. Changing it gives the row anew, for a new submission.
    std::string checked;
    std::string checked_as_typed;
    /// The cells that can change a score, by heading, each in one spelling.
    std::map<std::string, std::string> cells;
    /// Those of them that are times.
    std::map<std::string, std::string> times;
};

struct MarksSheet {
    /// Empty while nobody has written in the ready sheet.
    fs::path file;
    std::map<std::string, MarksRow> by_label;
    /// The items marked by hand that it has no column for.
    Strings missing_columns;
};

struct MarksContext {
    const Rubric& rubric;
    const std::vector<Entrant>& entrants;
    std::string csv_encoding;
    std::string name_encoding;
};

/// Reads marks.csv or marks.xlsx in `out`. Throws UsageError with the row of a mistake.
MarksSheet read_marks(const fs::path& out, const Record& record, const MarksContext& context);

/// A row for each student, to be filled in.
std::string ready_sheet(const Rubric& rubric, const std::vector<Entrant>& entrants);

}  // namespace rasterlab
