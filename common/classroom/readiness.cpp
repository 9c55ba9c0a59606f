#include "common/classroom/readiness.hpp"

#include <algorithm>
#include <cmath>

#include "common/classroom/messages.hpp"
#include "common/classroom/written.hpp"
#include "common/text/regex.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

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
void judge_rivals(const std::vector<Mark*>& rivals) {
    const auto is_chosen = [](const Mark* mark) { return mark->override_reason.has_value(); };
    const bool is_settled = std::ranges::count_if(rivals, is_chosen) == 1;
    for (Mark* mark : rivals) {
        if (!is_settled) {
            mark->gaps.push_back({Fact::owner, tell_staff("wait.several_submissions")});
        } else if (!is_chosen(mark)) {
            mark->is_left = true;
            mark->concerns.push_back(tell_staff("attention.superseded"));
        }
    }
}

// Its score.

Text remedy_for(const Note& doubt) {
    if (is_one_of(doubt.id, {"stale_override", "stale_mark"})) {
        return {};
    }
    return tell_staff(is_one_of(doubt.id, {"draft", "earlier_attempt"}) ? "remedy." + doubt.id
                      : doubt.doubt == Doubt::if_any_point_lost         ? "remedy.run"
                                                                        : "remedy.file");
}

/// Why the absent may have handed something in, or may yet.
Text doubt_of_absence(const Mark& mark, const std::optional<Cell>& cell, const ClassFacts& facts) {
    const std::optional<WorksheetRow>& sheet = mark.entrant->worksheet;
    if (!mark.entrant->doubt_of_absence.empty()) {
        return mark.entrant->doubt_of_absence;
    }
    if (mark.score > 0) {
        return tell_staff("wait.points_for_nothing");
    }
    if (mark.has_extension) {
        return tell_staff("wait.extension_open");
    }
    if (sheet && (sheet->hand_in != HandIn::nothing || !sheet->is_understood)) {
        return tell_staff(sheet->is_understood ? "wait.open_status" : "wait.unread_status",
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
Text doubt_of_zero(const Mark& mark, const std::optional<Cell>& cell, const ClassFacts& facts) {
    if (cell && !cell->written.grades.empty() && cell->written.grades.back() > 0 &&
        mark.score == 0) {
        return tell_staff("wait.graded_before", {short_number(cell->written.grades.back())});
    }
    if (!mark.is_absent) {
        return {};
    }
    const Text doubt = doubt_of_absence(mark, cell, facts);
    const bool is_allowed = facts.permissions.zeroes_absent || mark.standing.is_zeroed;
    return doubt.empty() && !is_allowed ? tell_staff("wait.absent") : doubt;
}

void judge_score(const std::optional<Cell>& cell, const ClassFacts& facts, double most,
                 Mark& mark) {
    const auto add = [&](const Text& text) { mark.gaps.push_back({Fact::score, text}); };
    if (mark.score > most + 0.005) {
        add(tell_staff(mark.override_reason ? "wait.high_override" : "wait.high_adjust",
                       {short_number(mark.score.value_or(0)), short_number(most)}));
    }
    if (mark.override_reason) {
        return;
    }
    if (mark.status == Status::ambiguous) {
        add(tell_staff("wait.ambiguous"));
    } else if (mark.status == Status::rejected || mark.status == Status::grader_error) {
        add(mark.detail +
            tell_staff(mark.status == Status::rejected ? "remedy.file" : "remedy.again"));
    }
    for (const Note& doubt : mark.doubts) {
        if (doubt.id != "late_unknown") {
            add(doubt.text + remedy_for(doubt));
        }
    }
    if (!mark.unmarked.empty()) {
        add(tell_staff("wait.unmarked", {join(mark.unmarked, ", ")}));
    }
    if (mark.gaps.empty() && (mark.is_absent || mark.is_past_last_day)) {
        if (const Text doubt = doubt_of_zero(mark, cell, facts); !doubt.empty()) {
            add(doubt);
        }
    }
}

// How late it is.

void judge_lateness(Mark& mark) {
    const std::map<LateDoubt, std::string> reasons = {
        {LateDoubt::no_time, "wait.no_time"},
        {LateDoubt::no_deadline, "wait.no_deadline"},
        {LateDoubt::disagreement, "wait.disagreement"},
        {LateDoubt::unread_export, "wait.unread_export"},
        {LateDoubt::old_export, "wait.old_worksheet"}};
    if (mark.late_doubt != LateDoubt::none && !mark.override_reason) {
        const bool is_marked = mark.late_doubt == LateDoubt::no_time && mark.is_late;
        mark.gaps.push_back({Fact::lateness, tell_staff(is_marked ? "wait.marked_late"
                                                                  : reasons.at(mark.late_doubt))});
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
            tell_staff(has_room_for_bonus ? "attention.unscaled" : "attention.scaled",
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

void leave(Mark& mark, const Text& why) {
    mark.gaps.clear();
    mark.is_left = true;
    mark.concerns.push_back(why);
}

/// Returns the grade that the cell would get.
std::optional<double> judge_cell(const Cell& cell, const Permissions& permissions,
                                 ClassSummary& summary, Mark& mark) {
    const auto add = [&](const Text& text) { mark.gaps.push_back({Fact::cell, text}); };
    const std::optional<double> grade = grade_for(cell, mark.score.value_or(0), summary);
    const std::string foreign = foreign_grade(cell, grade);
    const std::string seen = grade_in(cell.written.foreign);
    if (mark.keeps_cell) {
        leave(mark, tell_staff("attention.kept"));
        return std::nullopt;
    }
    // A person has spoken for the excused, and for the absent whom they gave a grade.
    const bool is_spoken_for =
        !mark.override_reason && (lower_case(seen) == "ex" || mark.is_absent);
    const bool is_named = is_same_grade(seen, mark.grade_to_replace);
    const bool may_replace =
        (is_named && !mark.is_replace_spent) || (permissions.replaces_grades && !is_spoken_for);
    if (!seen.empty() && may_replace) {
        mark.standing.replaced = seen;
    } else if (!seen.empty()) {
        // The platform had our grade and changed it, as its own late policy does.
        const bool is_no_news = mark.gaps.empty() && !cell.written.grades.empty() &&
                                cell.written.grades.back() == grade &&
                                foreign != mark.standing.replaced;
        const bool is_left = !foreign.empty() && (is_spoken_for || is_no_news);
        const Text why = tell_staff(is_named          ? "wait.spent_replace"
                                    : is_left         ? "attention.kept_by_hand"
                                    : foreign.empty() ? "wait.old_export"
                                                      : "wait.foreign_grade",
                                    {seen});
        if (is_left) {
            leave(mark, why);
            return std::nullopt;
        }
        add(why);
    }
    if (!grade) {
        add(tell_staff("wait.no_maximum"));
    }
    const std::optional<WorksheetRow>& sheet = mark.entrant->worksheet;
    if (sheet && sheet->is_locked && parse_cell_number(cell.text()) != grade) {
        add(tell_staff("wait.locked"));
    }
    return grade;
}

void judge_student(const std::optional<Cell>& cell, const ClassFacts& facts, ClassSummary& summary,
                   Mark& mark) {
    judge_score(cell, facts, summary.max_with_bonus, mark);
    judge_lateness(mark);
    const std::optional<double> grade =
        cell ? judge_cell(*cell, facts.permissions, summary, mark) : std::nullopt;
    if (mark.is_ready()) {
        mark.uploaded = grade;
    }
    const std::string held = cell ? grade_in(cell->text()) : "";
    if (mark.uploaded && !held.empty() && !is_same_grade(held, short_number(*mark.uploaded))) {
        mark.concerns.push_back(
            tell_staff("attention.replaces", {held, short_number(*mark.uploaded)}));
    }
}

}  // namespace

void decide_readiness(const std::optional<Gradebook>& book, const Permissions& permissions,
                      ClassSummary& summary, Record& record) {
    ClassFacts facts{permissions};
    std::map<size_t, std::vector<Mark*>> by_row;
    for (Mark& mark : summary.marks) {
        const Entrant& entrant = *mark.entrant;
        if (entrant.roster_row) {
            by_row[*entrant.roster_row].push_back(&mark);
            facts.has_strays |= entrant.may_be_groups || by_row[*entrant.roster_row].size() > 1;
        } else if (!entrant.doubt_of_owner.empty()) {
            mark.gaps.push_back({Fact::owner, entrant.doubt_of_owner + tell_staff("remedy.owner")});
            facts.has_strays = true;
        } else {
            judge_student({}, facts, summary, mark);
        }
    }
    for (const RosterPerson& person : book ? book->roster.people : std::vector<RosterPerson>()) {
        const std::vector<Mark*>& marks = by_row[person.row];
        if (marks.size() > 1) {
            judge_rivals(marks);
        }
        const auto own = std::ranges::find_if(marks, &Mark::is_ready);
        if (own != marks.end() && book->column) {
            judge_student(Cell{*book, person.row, written_for(*book, person, record)}, facts,
                          summary, **own);
        } else if (own != marks.end()) {
            judge_student({}, facts, summary, **own);
            (*own)->gaps.push_back(
                {Fact::cell,
                 tell_staff("wait.several_columns", {printable(join(book->rival_columns, ", "))})});
        }
    }
    const std::vector<Gap> only_absent = {{Fact::score, tell_staff("wait.absent")}};
    summary.zeros_waiting = std::ranges::count(summary.marks, only_absent, &Mark::gaps);
    for (Mark& mark : summary.marks) {
        mark.standing.is_zeroed = mark.is_absent && mark.is_ready() && !mark.override_reason;
        record.standings[mark.entrant->label] = mark.standing;
    }
}

}  // namespace rasterlab
