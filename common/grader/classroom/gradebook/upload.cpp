#include "common/grader/classroom/gradebook/upload.hpp"

#include <algorithm>
#include <set>

#include "common/grader/base/digest.hpp"
#include "common/grader/classroom/gradebook/written.hpp"
#include "common/grader/classroom/messages.hpp"
#include "common/grader/reports/html.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

void fill_feedback(const std::string& held, std::string& cell, StudentSummary& student,
                   Written& written) {
    const std::string ours = join(split(escape_html(student.feedback), '\n'), "<br>");
    if (feedback_key(held).empty() || take_as_ours(written.feedback, feedback_key(held))) {
        cell = as_text(ours);
        remember(written.feedback, feedback_key(ours));
    } else if (feedback_key(held) != feedback_key(ours) &&
               (!ours.empty() || written.grades.size() > 1)) {
        student.concerns.push_back(tell_staff("attention.feedback_kept"));
    }
}

/// A platform's other grades are left out, so that an old export cannot undo a newer grade.
bool is_other_grade(const Gradebook& book, size_t column) {
    const Row& header = book.roster.table.header;
    if (book.roster.platform == Platform::canvas) {
        return column > find_column(header, {"Section"});
    }
    return is_blackboards_column(header[column]);
}

/// Other cells return as they came. A column that cannot, because a spreadsheet would run a cell of
/// it as a formula, is left out, unless it is one of those that name the students.
std::string upload_text(const Gradebook& book, std::vector<Row> rows, ClassSummary& summary) {
    const Roster& roster = book.roster;
    rows.insert(rows.begin(), roster.table.header);
    for (size_t column = roster.table.header.size(); column-- > 0;) {
        if (column == book.column || (roster.worksheet && column == roster.worksheet->feedback)) {
            continue;
        }
        const bool is_needed = has(roster.person_columns, column);
        const bool has_formula =
            std::ranges::any_of(rows, [&](const Row& row) { return is_formula(row[column]); });
        const bool is_left_out = is_other_grade(book, column) || (has_formula && !is_needed);
        if (is_left_out && !is_other_grade(book, column)) {
            summary.concerns.push_back(tell_staff("attention.formula_column",
                                                  {printable(rows[0][column]), book.file_name}));
        }
        for (Row& row : rows) {
            row[column] = as_text(row[column]);
            row.erase(row.begin() + column, row.begin() + column + (is_left_out ? 1 : 0));
        }
    }
    // Canvas and Moodle are given no byte-order mark. Any other list may go to Excel, which needs
    // one.
    return (roster.platform == Platform::plain ? "\xEF\xBB\xBF" : "") + verbatim_csv(rows);
}

/// An old export hides what has been changed on the platform since.
void mention_unseen(const Gradebook& book, Row students, ClassSummary& summary) {
    constexpr size_t kNamed = 3;
    if (students.size() > kNamed) {
        students.resize(kNamed);
        students.emplace_back("...");
    }
    if (book.is_for_platform && !students.empty()) {
        summary.concerns.push_back(tell_staff(book.roster.worksheet
                                                  ? StaffMessage("attention.old_worksheet")
                                                  : StaffMessage("attention.old_export"),
                                              {join(students, "; ")}));
    }
}

/// Moodle skips a row if its own grade is newer than the row's date for it, and it can read that
/// date only in English.
bool moodle_skips(const Gradebook& book, const Row& held, double grade) {
    const Worksheet& sheet = book.roster.worksheet.value();
    const bool is_english = book.roster.table.header[sheet.identifier] == "Identifier";
    const bool has_date = sheet.last_graded && !is_one_of(held[*sheet.last_graded], {"", "-"});
    return !is_english && has_date && parse_cell_number(held[book.column.value()]) != grade;
}

}  // namespace

std::string fill_gradebook(const Gradebook& book, ClassSummary& summary, Record& record) {
    const Roster& roster = book.roster;
    const size_t column = book.column.value();
    std::map<size_t, StudentSummary*> ready;
    for (StudentSummary& student : summary.students) {
        if (student.uploaded) {
            ready[student.entrant->roster_row.value()] = &student;
        }
    }
    std::vector<Row> rows = roster.table.untrimmed_rows;
    if (book.is_new_column && roster.points_row) {
        rows[*roster.points_row][column] = short_number(summary.max_score);
    }
    Row unseen;
    std::set<size_t> filled;
    for (const RosterPerson& person : roster.people) {
        if (!ready.contains(person.row)) {
            continue;
        }
        StudentSummary& student = *ready.at(person.row);
        const double grade = student.uploaded.value();
        const Row& held = roster.table.rows[person.row];
        Written& written = written_for(book, person, record);
        const std::optional<double> exported = parse_cell_number(held[column]);
        if (!written.grades.empty() && exported != written.grades.back()) {
            unseen.push_back(student.entrant->label);
        }
        // A row that changes nothing could only undo a newer grade, which Moodle itself prevents.
        const auto is_other = [&](double ours) { return ours != grade; };
        if (exported != grade || std::ranges::any_of(written.grades, is_other) ||
            roster.worksheet) {
            filled.insert(person.row);
        }
        if (roster.worksheet && moodle_skips(book, held, grade)) {
            summary.mention_once(tell_staff("attention.moodle_skips"));
        }
        rows[person.row][column] = short_number(grade);
        remember(written.grades, grade);
        written.foreign.clear();
        if (const auto feedback = roster.worksheet ? roster.worksheet->feedback : std::nullopt) {
            fill_feedback(held[*feedback], rows[person.row][*feedback], student, written);
        }
    }
    mention_unseen(book, unseen, summary);
    std::vector<Row> kept;
    for (size_t row = 0; row < rows.size(); ++row) {
        if (!book.is_for_platform || filled.contains(row) || row == roster.points_row) {
            kept.push_back(std::move(rows[row]));
        }
    }
    return upload_text(book, std::move(kept), summary);
}

void save_edited_upload(const fs::path& out, const Gradebook& book, const Record& record,
                        ClassSummary& summary) {
    const fs::path file = out / book.file_name;
    const auto written = record.uploads.find(book.file_name);
    if (written == record.uploads.end() || !fs::exists(file)) {
        return;
    }
    const std::string bytes = read_file(file);
    if (const std::string digest = sha256_hex(bytes); digest != written->second) {
        const std::string copy = "edited-" + digest.substr(0, 8) + "-" + book.file_name;
        write_file(out / copy, bytes);
        summary.concerns.push_back(tell_staff("attention.edited_upload", {book.file_name, copy}));
    }
}

}  // namespace rasterlab
