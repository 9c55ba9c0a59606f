#pragma once

#include "common/grader/classroom/roster/worksheet.hpp"
#include "common/grader/scoring/moment.hpp"

namespace rasterlab {

enum class HandIn { unread, nothing, draft, submitted };

/// What a row of Moodle's worksheet says of one student's work.
struct WorksheetRow {
    /// As it is written.
    std::string status = {};
    /// Work that was reopened is a draft again.
    HandIn hand_in = HandIn::unread;
    /// Their deadline had passed: the work was late, or is overdue.
    bool is_past_due = false;
    std::optional<std::chrono::seconds> past_due_by = {};
    /// From their extension, or from the column that Moodle adds once anyone has their own.
    std::optional<Moment> deadline = {};
    std::optional<Moment> last_modified = {};
    /// Which shows that the deadline has passed: beside a grade, Moodle no longer says "overdue".
    bool is_graded_after_due = false;
    /// The whole status was understood, and so was their deadline if there is one.
    bool is_understood = false;
    bool is_locked = false;
};

/// Understands English, Chinese and German. A draft and a lock are seen in other languages too.
WorksheetRow read_worksheet_row(const Worksheet& sheet, const Row& cells);

}  // namespace rasterlab
