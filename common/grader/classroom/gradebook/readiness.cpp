#include "common/grader/classroom/gradebook/readiness.hpp"

#include <algorithm>

#include "common/grader/base/encodings.hpp"
#include "common/grader/base/regex.hpp"
#include "common/grader/classroom/gradebook/written.hpp"
#include "common/grader/classroom/messages.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

/// One student's place in the gradebook.
struct Cell {
    const Gradebook& book;
    size_t row;
    Written& written;

    const std::string& text() const { return book.roster.table.rows[row][book.column.value()]; }
};

struct ClassFacts {
    Permissions permissions;
    /// Some submission may be an absent student's.
    bool has_strays = false;
};

/// Blackboard's sign for an attempt with no grade yet. The grade of an earlier one may follow it.
bool awaits_grading(const std::string& cell) {
    static const auto placeholder = regex_of("^(?:needs (?:grading|marking)|需要评分)");
    return std::regex_search(shortened(folded(cell), 100), placeholder);
}

/// The grade in a cell, as it is written. Empty if it has none.
std::string grade_in(const std::string& cell) {
    if (awaits_grading(cell)) {
        const size_t start = std::min(cell.find_first_of("0123456789"), cell.size());
        return cell.substr(start, cell.find_last_of("0123456789") + 1 - start);
    }
    return cell == "-" ? "" : printable(shortened(cell, 40));
}

// Whose work it is.

/// Of several submissions for one row, an override chooses one.
void judge_rivals(const std::vector<StudentSummary*>& rivals) {
    const auto is_chosen = [](const StudentSummary* student) {
        return student->override_reason.has_value();
    };
    const bool is_settled = std::ranges::count_if(rivals, is_chosen) == 1;
    for (StudentSummary* student : rivals) {
        if (!is_settled) {
            student->gaps.push_back({Fact::owner, tell_staff("wait.several_submissions")});
        } else if (!is_chosen(student)) {
            student->is_left = true;
            student->concerns.push_back(tell_staff("attention.superseded"));
        }
    }
}

// Its score.

Text remedy_for(const Note& doubt) {
    if (is_one_of(doubt.id, {"stale_override", "stale_mark"})) {
        return {};
    }
    if (doubt.id == "draft") {
        return tell_staff("remedy.draft");
    }
    if (doubt.id == "earlier_attempt") {
        return tell_staff("remedy.earlier_attempt");
    }
    return doubt.doubt == Doubt::if_any_point_lost ? tell_staff("remedy.run")
                                                   : tell_staff("remedy.file");
}

/// Why the absent may have handed something in, or may yet.
Text doubt_of_absence(const StudentSummary& student, const std::optional<Cell>& cell,
                      const ClassFacts& facts) {
    const std::optional<WorksheetRow>& sheet = student.entrant->worksheet;
    if (!student.entrant->doubt_of_absence.empty()) {
        return student.entrant->doubt_of_absence;
    }
    if (student.score > 0) {
        return tell_staff("wait.points_for_nothing");
    }
    if (student.has_extension) {
        return tell_staff("wait.extension_open");
    }
    if (sheet && (sheet->hand_in != HandIn::nothing || !sheet->is_understood)) {
        return tell_staff(sheet->is_understood ? StaffMessage("wait.open_status")
                                               : StaffMessage("wait.unread_status"),
                          {sheet->status});
    }
    if (sheet && sheet->deadline && !sheet->is_past_due && !sheet->is_graded_after_due) {
        return tell_staff("wait.not_due", {moment_text(*sheet->deadline)});
    }
    if (cell && awaits_grading(cell->text())) {
        return tell_staff("wait.open_status", {printable(shortened(cell->text(), 40))});
    }
    return facts.has_strays ? tell_staff("wait.maybe_stray") : Text();
}

/// A 0 for absence or for lateness is by rule, and not for any work that was looked at.
Text doubt_of_zero(const StudentSummary& student, const std::optional<Cell>& cell,
                   const ClassFacts& facts) {
    if (cell && !cell->written.grades.empty() && cell->written.grades.back() > 0 &&
        student.score == 0) {
        return tell_staff("wait.graded_before", {short_number(cell->written.grades.back())});
    }
    if (!student.is_absent) {
        return {};
    }
    const Text doubt = doubt_of_absence(student, cell, facts);
    const bool is_allowed = facts.permissions.zeroes_absent || student.standing.is_zeroed;
    return doubt.empty() && !is_allowed ? tell_staff("wait.absent") : doubt;
}

void judge_score(const std::optional<Cell>& cell, const ClassFacts& facts, double most,
                 StudentSummary& student) {
    const auto add = [&](const Text& text) { student.gaps.push_back({Fact::score, text}); };
    if (student.score > most + 0.005) {
        add(tell_staff(student.override_reason ? StaffMessage("wait.high_override")
                                               : StaffMessage("wait.high_adjust"),
                       {short_number(student.score.value_or(0)), short_number(most)}));
    }
    if (student.override_reason) {
        return;
    }
    if (student.status == Status::ambiguous) {
        add(tell_staff("wait.ambiguous"));
    } else if (student.status == Status::rejected || student.status == Status::grader_error) {
        add(student.detail + (student.status == Status::rejected ? tell_staff("remedy.file")
                                                                 : tell_staff("remedy.again")));
    }
    for (const Note& doubt : student.doubts) {
        if (doubt.id != "late_unknown") {
            add(doubt.text + remedy_for(doubt));
        }
    }
    if (!student.unmarked.empty()) {
        add(tell_staff("wait.unmarked", {join(student.unmarked, ", ")}));
    }
    if (student.gaps.empty() && (student.is_absent || student.is_past_last_day)) {
        if (const Text doubt = doubt_of_zero(student, cell, facts); !doubt.empty()) {
            add(doubt);
        }
    }
}

// How late it is.

void judge_lateness(StudentSummary& student) {
    const std::map<LateDoubt, Text> reasons = {
        {LateDoubt::no_time, tell_staff("wait.no_time")},
        {LateDoubt::no_deadline, tell_staff("wait.no_deadline")},
        {LateDoubt::disagreement, tell_staff("wait.disagreement")},
        {LateDoubt::unread_export, tell_staff("wait.unread_export")},
        {LateDoubt::old_export, tell_staff("wait.old_worksheet")}};
    if (student.late_doubt != LateDoubt::none && !student.override_reason) {
        const bool is_marked = student.late_doubt == LateDoubt::no_time && student.is_late;
        student.gaps.push_back({Fact::lateness, is_marked ? tell_staff("wait.marked_late")
                                                          : reasons.at(student.late_doubt)});
    }
}

// What the cell holds, and is out of.

/// None if the platform has a maximum and we do not know it.
std::optional<double> grade_for(const Cell& cell, double score, ClassSummary& summary) {
    const Gradebook& book = cell.book;
    const double maximum =
        book.is_new_column ? summary.max_score : maximum_for(book, cell.row).value_or(0);
    if (maximum <= 0 || summary.max_score <= 0) {
        return book.is_for_platform && !book.is_new_column ? std::nullopt : std::optional(score);
    }
    if (maximum != summary.max_score) {
        const bool has_room_for_bonus = maximum == summary.max_with_bonus;
        summary.mention_once(
            tell_staff(has_room_for_bonus ? StaffMessage("attention.unscaled")
                                          : StaffMessage("attention.scaled"),
                       {book.file_name, short_number(summary.max_score), short_number(maximum)}));
        score = has_room_for_bonus ? score : score / summary.max_score * maximum;
    }
    if (book.roster.platform == Platform::moodle && score > maximum) {
        summary.mention_once(tell_staff("attention.capped", {book.file_name}));
        return maximum;
    }
    return in_hundredths(score);
}

/// A grade that is not ours, and that `grade` would replace. Empty if there is none.
std::string foreign_grade(const Cell& cell, std::optional<double> grade) {
    const std::string held = grade_in(cell.text());
    const std::optional<double> number = parse_cell_number(held);
    const bool is_ours = number && take_as_ours(cell.written.grades, in_hundredths(*number));
    if (number && in_hundredths(*number) == grade) {
        cell.written.foreign.clear();
    } else if (!held.empty() && !is_ours) {
        return cell.written.foreign = held;
    }
    return {};
}

bool is_same_grade(const std::string& one, const std::string& other) {
    const std::optional<double> number = parse_cell_number(one);
    return number ? number == parse_cell_number(other) : folded(one) == folded(other);
}

void leave(StudentSummary& student, const Text& why) {
    student.gaps.clear();
    student.is_left = true;
    student.concerns.push_back(why);
}

/// Returns the grade that the cell would get.
std::optional<double> judge_cell(const Cell& cell, const Permissions& permissions,
                                 ClassSummary& summary, StudentSummary& student) {
    const auto add = [&](const Text& text) { student.gaps.push_back({Fact::cell, text}); };
    const std::optional<double> grade = grade_for(cell, student.score.value_or(0), summary);
    const std::string foreign = foreign_grade(cell, grade);
    const std::string seen = grade_in(cell.written.foreign);
    if (student.keeps_cell) {
        leave(student, tell_staff("attention.kept"));
        return std::nullopt;
    }
    // A person has spoken for the excused, and for the absent whom they gave a grade.
    const bool is_spoken_for =
        !student.override_reason && (lower_case(seen) == "ex" || student.is_absent);
    const bool is_named = is_same_grade(seen, student.grade_to_replace);
    const bool may_replace =
        (is_named && !student.is_replace_spent) || (permissions.replaces_grades && !is_spoken_for);
    if (!seen.empty() && may_replace) {
        student.standing.replaced = seen;
    } else if (!seen.empty()) {
        // The platform had our grade and changed it, as its own late policy does.
        const bool is_no_news = student.gaps.empty() && !cell.written.grades.empty() &&
                                cell.written.grades.back() == grade &&
                                foreign != student.standing.replaced;
        const bool is_left = !foreign.empty() && (is_spoken_for || is_no_news);
        StaffMessage reason = "wait.foreign_grade";
        if (is_named) {
            reason = "wait.spent_replace";
        } else if (is_left) {
            reason = "attention.kept_by_hand";
        } else if (foreign.empty()) {
            reason = "wait.old_export";
        }
        const Text why = tell_staff(reason, {seen});
        if (is_left) {
            leave(student, why);
            return std::nullopt;
        }
        add(why);
    }
    if (!grade) {
        add(tell_staff("wait.no_maximum"));
    }
    const std::optional<WorksheetRow>& sheet = student.entrant->worksheet;
    if (sheet && sheet->is_locked && parse_cell_number(cell.text()) != grade) {
        add(tell_staff("wait.locked"));
    }
    return grade;
}

void judge_student(const std::optional<Cell>& cell, const ClassFacts& facts, ClassSummary& summary,
                   StudentSummary& student) {
    judge_score(cell, facts, summary.max_with_bonus, student);
    judge_lateness(student);
    const std::optional<double> grade =
        cell ? judge_cell(*cell, facts.permissions, summary, student) : std::nullopt;
    if (student.is_ready()) {
        student.uploaded = grade;
    }
    const std::string held = cell ? grade_in(cell->text()) : "";
    if (student.uploaded && !held.empty() &&
        !is_same_grade(held, short_number(*student.uploaded))) {
        student.concerns.push_back(
            tell_staff("attention.replaces", {held, short_number(*student.uploaded)}));
    }
}

}  // namespace

void decide_readiness(const std::optional<Gradebook>& book, const Permissions& permissions,
                      ClassSummary& summary, Record& record) {
    ClassFacts facts{permissions};
    std::map<size_t, std::vector<StudentSummary*>> by_row;
    for (StudentSummary& student : summary.students) {
        const Entrant& entrant = *student.entrant;
        if (entrant.roster_row) {
            by_row[*entrant.roster_row].push_back(&student);
            facts.has_strays |= entrant.may_be_groups || by_row[*entrant.roster_row].size() > 1;
        } else if (!entrant.doubt_of_owner.empty()) {
            student.gaps.push_back(
                {Fact::owner, entrant.doubt_of_owner + tell_staff("remedy.owner")});
            facts.has_strays = true;
        } else {
            judge_student({}, facts, summary, student);
        }
    }
    for (const RosterPerson& person : book ? book->roster.people : std::vector<RosterPerson>()) {
        const std::vector<StudentSummary*>& students = by_row[person.row];
        if (students.size() > 1) {
            judge_rivals(students);
        }
        const auto own = std::ranges::find_if(students, &StudentSummary::is_ready);
        if (own != students.end() && book->column) {
            judge_student(Cell{*book, person.row, written_for(*book, person, record)}, facts,
                          summary, **own);
        } else if (own != students.end()) {
            judge_student({}, facts, summary, **own);
            (*own)->gaps.push_back(
                {Fact::cell,
                 tell_staff("wait.several_columns", {printable(join(book->rival_columns, ", "))})});
        }
    }
    const std::vector<Gap> only_absent = {{Fact::score, tell_staff("wait.absent")}};
    summary.zeros_waiting =
        std::ranges::count(summary.students, only_absent, &StudentSummary::gaps);
    for (StudentSummary& student : summary.students) {
        student.standing.is_zeroed =
            student.is_absent && student.is_ready() && !student.override_reason;
        record.standings[student.entrant->label] = student.standing;
    }
}

}  // namespace rasterlab
