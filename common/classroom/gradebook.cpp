#include "common/classroom/gradebook.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <regex>

#include "common/intake/assignment_number.hpp"
#include "common/report/html.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

/// Canvas writes "Title (4711)" and Blackboard "Title [Total Pts: 10] |4711".
std::string title_of(const std::string& heading) {
    static const std::regex pattern(R"((.*?) *(?:\(\d+\)|\[[^\]]*\] *\|\d+))");
    std::smatch match;
    return heading.size() < 1000 && std::regex_match(heading, match, pattern) ? match.str(1) : "";
}

std::optional<size_t> guess_column(const Roster& roster, const Assignment& assignment) {
    const Row& header = roster.table.header;
    if (roster.platform != Platform::canvas) {
        if (const auto column = find_column(header, {"Grade", "Score", "成绩", "评分", "分数"})) {
            return column;
        }
    }
    std::vector<size_t> assignments;
    std::vector<size_t> likely;
    for (size_t column = 0; column < header.size(); ++column) {
        const std::string title = lower_case(title_of(header[column]));
        const auto is_in_title = [&](const std::string& word) { return contains(title, word); };
        const std::optional<int> number = named_assignment(title);
        if (number ? *number == assignment.number
                   : std::any_of(assignment.keywords.begin(), assignment.keywords.end(),
                                 is_in_title)) {
            likely.push_back(column);
        }
        if (!title.empty()) {
            assignments.push_back(column);
        }
    }
    // The only assignment there is will do, unless it is plainly something else.
    if (likely.empty() && assignments.size() == 1 &&
        title_of(header[assignments[0]]).find_first_of("023456789") == std::string::npos &&
        !contains(lower_case(header[assignments[0]]), "quiz")) {
        return assignments[0];
    }
    return likely.size() == 1 ? std::optional(likely[0]) : std::nullopt;
}

std::optional<double> maximum_for(const Gradebook& book, size_t row) {
    const Table& table = book.roster.table;
    if (book.roster.points_row) {
        return parse_cell_number(table.rows[*book.roster.points_row][book.column]);
    }
    static const std::regex blackboard_total(R"(\[Total Pts: *([\d.,]+))", std::regex::icase);
    std::smatch match;
    if (std::regex_search(table.header[book.column], match, blackboard_total)) {
        return parse_cell_number(match[1]);
    }
    // In a Moodle worksheet of any language, the maximum follows the grade.
    const bool follows =
        book.roster.platform == Platform::moodle && book.column + 1 < table.header.size();
    const auto column = find_column(table.header, {"Maximum Grade", "最高成绩", "满分"});
    return column || follows ? parse_cell_number(table.rows[row][column.value_or(book.column + 1)])
                             : std::nullopt;
}

/// The mark to enter for a row: an override, or else its only submission if that is settled.
const Mark* settled_mark(const std::vector<const Mark*>& marks, bool has_stray_submissions) {
    const auto overridden = std::find_if(marks.begin(), marks.end(),
                                         [](const Mark* mark) { return mark->override_reason; });
    if (overridden != marks.end()) {
        return *overridden;
    }
    // An absent student's work may be among the submissions that matched nobody.
    const bool is_doubtful_absence = marks[0]->entrant->attempts == 0 && has_stray_submissions;
    return marks.size() == 1 && !marks[0]->needs_person && !is_doubtful_absence ? marks[0]
                                                                                : nullptr;
}

/// The upload is comma-separated whatever the roster was, so its numbers need decimal points.
void use_decimal_points(Table& table) {
    for (Row& row : table.rows) {
        for (std::string& cell : row) {
            if (contains(cell, ",") && parse_cell_number(cell)) {
                std::replace(cell.begin(), cell.end(), ',', '.');
            }
        }
    }
}

void mention_once(ClassSummary& summary, const Text& concern) {
    if (std::find(summary.concerns.begin(), summary.concerns.end(), concern) ==
        summary.concerns.end()) {
        summary.concerns.push_back(concern);
    }
}

double grade_for(const Gradebook& book, size_t row, double score, ClassSummary& summary) {
    const double maximum = maximum_for(book, row).value_or(0);
    if (maximum > 0 && summary.max_score > 0 && maximum != summary.max_score &&
        maximum != summary.max_with_bonus) {
        mention_once(summary,
                     say("attention.scaled",
                         {book.file_name, short_number(summary.max_score), short_number(maximum)}));
        score = std::round(score / summary.max_score * maximum * 100) / 100;
    }
    if (book.roster.platform == Platform::moodle && maximum > 0 && score > maximum) {
        mention_once(summary, say("attention.capped", {book.file_name}));
        return maximum;
    }
    return score;
}

}  // namespace

Gradebook open_gradebook(Roster roster, const std::string& heading, const Assignment& assignment) {
    Table& table = roster.table;
    std::optional<size_t> column =
        heading.empty() ? guess_column(roster, assignment) : find_column(table.header, {heading});
    if (!column && !heading.empty()) {
        Row titles(table.header.size());
        std::transform(table.header.begin(), table.header.end(), titles.begin(), title_of);
        column = find_column(titles, {heading});
    }
    if (!column && (!heading.empty() || roster.platform == Platform::moodle)) {
        throw UsageError(table.file.string() + " has no column called " +
                         (heading.empty() ? "Grade" : heading) +
                         ". Choose with --grade-column from: " + join(table.header, ", "));
    }
    if (!column) {
        table.header.push_back("Assignment " + std::to_string(assignment.number));
        for (Row& row : table.rows) {
            row.emplace_back();
        }
    }
    const std::map<Platform, std::string> names = {{Platform::canvas, "canvas.csv"},
                                                   {Platform::moodle, "moodle.csv"},
                                                   {Platform::plain, "gradebook.csv"}};
    return {roster, column.value_or(table.header.size() - 1), !column, names.at(roster.platform)};
}

std::string fill_gradebook(Gradebook book, ClassSummary& summary) {
    Table& table = book.roster.table;
    use_decimal_points(table);
    if (book.is_new_column && book.roster.platform == Platform::canvas) {
        summary.concerns.push_back(say("attention.new_column", {table.header.back()}));
    }
    if (book.is_new_column && book.roster.points_row) {
        table.rows[*book.roster.points_row][book.column] = short_number(summary.max_score);
    }
    std::map<size_t, std::vector<const Mark*>> by_row;
    bool has_stray_submissions = false;
    for (const Mark& mark : summary.marks) {
        if (mark.entrant->roster_row) {
            by_row[*mark.entrant->roster_row].push_back(&mark);
        }
        has_stray_submissions = has_stray_submissions || !mark.entrant->roster_row;
    }
    const auto feedback = find_column(table.header, {"Feedback comments", "反馈评语"});
    for (const auto& [row, marks] : by_row) {
        const Mark* mark = settled_mark(marks, has_stray_submissions);
        std::string& cell = table.rows[row][book.column];
        // An excused student stays excused, and a grade given by hand to an absent one stays too.
        const bool is_spoken_for =
            lower_case(cell) == "ex" || (marks[0]->entrant->attempts == 0 && !cell.empty());
        if (mark == nullptr || (is_spoken_for && !mark->override_reason)) {
            continue;
        }
        cell = short_number(grade_for(book, row, mark->score.value_or(0), summary));
        if (feedback && table.rows[row][*feedback].empty()) {
            table.rows[row][*feedback] = escape_html(mark->feedback);
        }
    }
    table.rows.insert(table.rows.begin(), table.header);
    // The platforms' importers are given no byte-order mark; a plain list goes to Excel, which
    // needs one.
    return (book.roster.platform == Platform::plain ? "\xEF\xBB\xBF" : "") + csv_text(table.rows);
}

}  // namespace rasterlab
