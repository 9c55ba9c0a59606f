#include "common/classroom/upload.hpp"

#include <algorithm>
#include <cmath>

#include "common/classroom/messages.hpp"
#include "common/classroom/names.hpp"
#include "common/io/digest.hpp"
#include "common/report/html.hpp"
#include "common/text/regex.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

using MarksOfRow = std::vector<Mark*>;

std::string column_key(const Gradebook& book) {
    const std::string& heading = book.roster.table.header[*book.column];
    return plain_name(platform_title(heading).value_or(heading));
}

std::string person_key(const RosterPerson& person) {
    return person.ids.empty() || person.ids[0].empty() ? plain_name(person.name)
                                                       : plain_id(person.ids[0]);
}

/// What stays the same when Moodle stores a comment and exports it again: not its tags or entities.
std::string feedback_key(const std::string& html) {
    static const auto markup = regex_of("<[^<>]{0,200}>|&#?\\w{1,8};");
    std::string letters = std::regex_replace(html.substr(0, 20000), markup, "");
    std::erase_if(letters,
                  [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
    return letters.empty() ? "" : sha256_hex(letters).substr(0, 16);
}

/// Whether the platform's value is one that we wrote. Those before it can no longer come back.
template <typename Value>
bool take_as_ours(std::vector<Value>& history, const Value& value) {
    const auto found = std::find(history.begin(), history.end(), value);
    const bool is_ours = found != history.end();
    history.erase(history.begin(), is_ours ? found : history.begin());
    return is_ours;
}

template <typename Value>
void remember(std::vector<Value>& history, const Value& value) {
    if (history.empty() || history.back() != value) {
        history.push_back(value);
    }
}

double in_hundredths(double grade) {
    return std::round(grade * 100) / 100;
}

void mention_once(ClassSummary& summary, const Text& concern) {
    if (std::count(summary.concerns.begin(), summary.concerns.end(), concern) == 0) {
        summary.concerns.push_back(concern);
    }
}

double grade_for(const Gradebook& book, size_t row, double score, ClassSummary& summary) {
    const double maximum = maximum_for(book, row).value_or(0);
    if (maximum > 0 && summary.max_score > 0 && maximum != summary.max_score &&
        maximum != summary.max_with_bonus) {
        mention_once(summary, tell_staff("attention.scaled",
                                         {book.file_name, short_number(summary.max_score),
                                          short_number(maximum)}));
        score = score / summary.max_score * maximum;
    }
    if (book.roster.platform == Platform::moodle && maximum > 0 && score > maximum) {
        mention_once(summary, tell_staff("attention.capped", {book.file_name}));
        return maximum;
    }
    return in_hundredths(score);
}

/// The mark to enter for a row: its one override, or else its only submission if that is settled.
Mark* settled_mark(MarksOfRow marks) {
    const auto lacks_override = [](const Mark* mark) { return !mark->override_reason; };
    if (!std::all_of(marks.begin(), marks.end(), lacks_override)) {
        std::erase_if(marks, lacks_override);
    }
    return marks.size() == 1 && !marks[0]->needs_person ? marks[0] : nullptr;
}

/// A reason to think that a student who is missing from the download did hand something in.
std::optional<Text> doubt_of_absence(const Mark& mark, const RosterPerson& person,
                                     const Written& written, bool has_stray_submissions) {
    if (!written.grades.empty() && written.grades.back() > 0) {
        return tell_staff("attention.graded_before", {short_number(written.grades.back())});
    }
    if (!mark.doubt_of_absence.empty()) {
        return mark.doubt_of_absence;
    }
    if (has_stray_submissions) {
        return tell_staff("attention.maybe_stray");
    }
    if (!person.open_status.empty()) {
        return tell_staff("attention.open_status", {printable(person.open_status)});
    }
    return std::nullopt;
}

/// Whether `grade` may take the place of what the cell holds. If not, the mark says why.
bool may_replace(const std::string& cell, double grade, bool replaces_grades, Mark& mark,
                 Written& written) {
    const std::optional<double> held = parse_cell_number(cell);
    const bool is_empty = cell.empty() || cell == "-";
    if (is_empty && !written.foreign.empty() && !replaces_grades) {
        mark.concerns.push_back(tell_staff("attention.old_export", {written.foreign}));
        return false;
    }
    if (is_empty || (held && (take_as_ours(written.grades, in_hundredths(*held)) ||
                              in_hundredths(*held) == grade))) {
        return true;
    }
    // An excused student stays excused, and a grade given by hand to an absent one stays too.
    const bool is_spoken_for = lower_case(cell) == "ex" || mark.is_absent;
    if (replaces_grades && (!is_spoken_for || mark.override_reason)) {
        return true;
    }
    written.foreign = printable(shortened(cell, 40));
    mark.concerns.push_back(tell_staff(
        is_spoken_for && !mark.override_reason ? "attention.kept_by_hand" : "attention.kept",
        {written.foreign, short_number(grade)}));
    return false;
}

void fill_feedback(const std::string& held, std::string& cell, Mark& mark, Written& written) {
    const std::string ours = join(split(escape_html(mark.feedback), '\n'), "<br>");
    if (feedback_key(held).empty() || take_as_ours(written.feedback, feedback_key(held))) {
        cell = as_text(ours);
        remember(written.feedback, feedback_key(ours));
    } else if (feedback_key(held) != feedback_key(ours) && written.grades.size() > 1) {
        mark.concerns.push_back(tell_staff("attention.feedback_kept"));
    }
}

/// A platform's other grades are left out, so that an old export cannot undo a newer grade.
bool is_other_grade(const Gradebook& book, size_t column) {
    const Row& header = book.roster.table.header;
    if (book.roster.platform == Platform::canvas) {
        return column > find_column(header, {"Section"});
    }
    return contains(header[column], "|") && platform_title(header[column]);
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
        const bool is_needed =
            std::count(roster.person_columns.begin(), roster.person_columns.end(), column) > 0;
        const bool has_formula = std::any_of(
            rows.begin(), rows.end(), [&](const Row& row) { return is_formula(row[column]); });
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
    // The platforms' importers are given no byte-order mark; a plain list goes to Excel, which
    // needs one.
    return (roster.platform == Platform::plain ? "\xEF\xBB\xBF" : "") + verbatim_csv(rows);
}

}  // namespace

std::string fill_gradebook(const Gradebook& book, bool replaces_grades, ClassSummary& summary,
                           Record& record) {
    const Roster& roster = book.roster;
    const size_t column = book.column.value();
    std::vector<Row> rows = roster.table.untrimmed_rows;
    if (book.is_new_column && roster.points_row) {
        rows[*roster.points_row][column] = short_number(summary.max_score);
    }
    std::map<size_t, MarksOfRow> by_row;
    bool has_stray_submissions = false;
    for (Mark& mark : summary.marks) {
        const std::optional<size_t> row = mark.entrant->roster_row;
        has_stray_submissions =
            has_stray_submissions || !row || by_row.contains(*row) || mark.entrant->may_be_groups;
        if (row) {
            by_row[*row].push_back(&mark);
        }
    }
    std::map<std::string, Written>& history = record.written[column_key(book)];
    for (const RosterPerson& person : roster.people) {
        Mark* mark = settled_mark(by_row[person.row]);
        for (Mark* own : by_row[person.row]) {
            own->is_withheld = own != mark && by_row[person.row].size() > 1;
        }
        if (mark == nullptr) {
            continue;
        }
        const Row& held = roster.table.rows[person.row];
        Written& written = history[person_key(person)];
        if (mark->is_absent && !mark->override_reason) {
            if (const auto doubt =
                    doubt_of_absence(*mark, person, written, has_stray_submissions)) {
                mark->concerns.push_back(*doubt);
                mark->is_withheld = true;
                continue;
            }
        }
        if (mark->is_past_last_day && !written.grades.empty() &&
            written.grades.back() > mark->score) {
            mark->concerns.push_back(
                tell_staff("attention.too_late_again", {short_number(written.grades.back())}));
            mark->is_withheld = true;
            continue;
        }
        const double grade = grade_for(book, person.row, mark->score.value_or(0), summary);
        if (!may_replace(held[column], grade, replaces_grades, *mark, written)) {
            mark->is_withheld = mark->is_absent;
            continue;
        }
        rows[person.row][column] = short_number(grade);
        remember(written.grades, grade);
        written.foreign.clear();
        if (const auto can_change = roster.worksheet ? roster.worksheet->can_change : std::nullopt;
            can_change && is_one_of(lower_case(held[*can_change]), {"no", "nein", "否"})) {
            mark->concerns.push_back(tell_staff("attention.locked"));
        }
        if (const auto feedback = roster.worksheet ? roster.worksheet->feedback : std::nullopt) {
            fill_feedback(held[*feedback], rows[person.row][*feedback], *mark, written);
        }
    }
    return upload_text(book, std::move(rows), summary);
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

void recover_earlier_run(const fs::path& out, const std::optional<Gradebook>& book,
                         Record& record) {
    if (!fs::exists(out / "grades.csv")) {
        return;
    }
    const auto is_header = [](const Row& row, const Row&) {
        return find_column(row, {"student"}) && find_column(row, {"findings"}) &&
               find_column(row, {"override"});
    };
    const Table grades =
        read_table(out / "grades.csv", {}, is_header, "the columns that rasterlab wrote");
    // By id and by name, the findings of those whose cell it filled.
    std::map<std::string, std::string> filled;
    for (const Row& row : grades.rows) {
        const auto cell = [&](const char* heading) {
            return row[find_column(grades.header, {heading}).value_or(0)];
        };
        if (const std::optional<double> score = parse_number(cell("score"))) {
            record.scores[cell("student")] = *score;
        }
        if (is_one_of(cell("status"), {"graded", "compile_error"}) || !cell("override").empty()) {
            filled[plain_id(cell("id"))] = filled[plain_name(cell("student"))] = cell("findings");
        }
    }
    if (!book || !book->column || !fs::exists(out / book->file_name)) {
        return;
    }
    const Row& header = book->roster.table.header;
    const std::vector<size_t>& person_columns = book->roster.person_columns;
    const Roster upload = read_roster(out / book->file_name, {}, header[person_columns.front()]);
    const std::string& heading = header[*book->column];
    const auto column =
        find_column(upload.table.header, {heading, platform_title(heading).value_or(heading)});
    for (const RosterPerson& person : upload.people) {
        const Row& row = upload.table.rows[person.row];
        const auto findings = filled.find(person_key(person));
        if (!column || findings == filled.end() || !parse_number(row[*column])) {
            continue;
        }
        Written& written = record.written[column_key(*book)][person_key(person)];
        written.grades = {parse_number(row[*column]).value_or(0)};
        const auto feedback = upload.worksheet ? upload.worksheet->feedback : std::nullopt;
        if (feedback && !findings->second.empty() &&
            row[*feedback].starts_with(split(findings->second, ' ')[0])) {
            written.feedback = {feedback_key(row[*feedback])};
        }
    }
}

}  // namespace rasterlab
