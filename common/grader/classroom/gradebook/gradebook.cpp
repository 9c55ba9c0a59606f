#include "common/grader/classroom/gradebook/gradebook.hpp"

#include <algorithm>
#include <map>

#include "common/grader/base/encodings.hpp"
#include "common/grader/base/regex.hpp"
#include "common/grader/classroom/messages.hpp"
#include "common/grader/classroom/roster/names.hpp"
#include "common/grader/intake/assignment_number.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

using Columns = std::vector<size_t>;

std::string title_of(const std::string& heading) {
    return platform_title(heading).value_or(shortened(folded(heading), 1000));
}

/// Whether the title names the assignment, by number or topic, and says nothing else: "HW1 Quiz"
/// and "Fourier transform" do.
bool is_plainly_ours(const std::string& title, const Assignment& assignment) {
    static const auto filler = regex_of(
        "\\b(?:home|course|and|the|matri[a-z]+|programming|coding|homework|assignment|score|grade|"
        "games101)\\b|"
        "(?:out of|满分|max(?:imum)?:?) *\\d+(?:分)?|\\d+ *(?:pts?|points|marks|分)|"
        "作业|编程|矩阵|成绩|得分|分数|与|和");
    const auto topic = regex_of("(?:" + join(assignment.keywords, "|") + ")[a-z]*");
    const std::string rest = without_assignment_name(title);
    const std::optional<int> number = named_assignment(title);
    return (number ? *number == assignment.number : std::regex_search(rest, topic)) &&
           words_of(std::regex_replace(std::regex_replace(rest, topic, " "), filler, " ")).empty();
}

/// A column called only "Grade" is ours, unless others show that it may be the course's total.
std::optional<size_t> lone_grade_column(const Row& header) {
    static const auto other_work = regex_of("exam|quiz|midterm|期中|期末|考试|测验|平时");
    const bool has_other_work = std::ranges::any_of(header, [](const std::string& heading) {
        return platform_title(heading) || named_assignment(heading) ||
               std::regex_search(lower_case(title_of(heading)), other_work);
    });
    return has_other_work ? std::nullopt
                          : find_column(header, {"Grade", "Score", "成绩", "评分", "分数"});
}

Columns likely_columns(const Roster& roster, const Assignment& assignment) {
    const Row& header = roster.table.header;
    Columns columns;
    for (size_t column = 0; column < header.size() && !roster.worksheet; ++column) {
        if (is_plainly_ours(title_of(header[column]), assignment)) {
            columns.push_back(column);
        }
    }
    const std::optional<size_t> generic =
        roster.worksheet ? roster.worksheet->grade : lone_grade_column(header);
    return columns.empty() && generic && roster.platform != Platform::canvas ? Columns{*generic}
                                                                             : columns;
}

/// By the whole heading, or else by its title.
Columns named_columns(const Row& header, const std::string& heading) {
    Columns whole;
    Columns titled;
    for (size_t column = 0; column < header.size(); ++column) {
        if (find_column({header[column]}, {heading})) {
            whole.push_back(column);
        } else if (find_column({title_of(header[column])}, {heading})) {
            titled.push_back(column);
        }
    }
    return whole.empty() ? titled : whole;
}

/// The row and the column of a row's maximum, if the table has a place for it.
std::optional<std::pair<size_t, size_t>> maximum_cell(const Gradebook& book, size_t row) {
    const Roster& roster = book.roster;
    if (roster.points_row) {
        return std::pair(*roster.points_row, book.column.value());
    }
    const auto column = roster.worksheet
                            ? roster.worksheet->maximum
                            : find_column(roster.table.header, {"Maximum Grade", "满分"});
    return column ? std::optional(std::pair(row, *column)) : std::nullopt;
}

/// As in Blackboard's "[Total Pts: 30 Score]", or a list's "(30 pts)" or "满分30".
std::optional<double> maximum_in(const std::string& heading) {
    static const auto blackboards = regex_of(R"(\[[^\]\d]*(\d[\d.,]*)[^\]]*\] *\|\d+$)");
    static const auto lists = regex_of(
        R"((?:out of|满分|\bmax(?:imum)?):? *(\d+(?:[.,]\d+)?)|[(\[] *(\d+(?:[.,]\d+)?) *(?:pts?|points|marks|分)\.? *[)\]])");
    const std::string text = shortened(folded(heading), 1000);
    std::smatch match;
    if (is_blackboards_column(heading)) {
        return std::regex_search(text, match, blackboards) ? parse_cell_number(match[1])
                                                           : std::nullopt;
    }
    return std::regex_search(text, match, lists) ? parse_cell_number(match.str(1) + match.str(2))
                                                 : std::nullopt;
}

/// The platform would discard a number, or take it for something else.
void require_points(const Gradebook& book) {
    static const auto no_points = regex_of(
        R"(\[[^\]]*(percentage|letter|text|complete|百分比|字母|文本|完成)[^\]]*\] *\|\d+$)");
    const Table& table = book.roster.table;
    const std::string heading = shortened(folded(table.header[book.column.value()]), 1000);
    if (std::smatch match; std::regex_search(heading, match, no_points)) {
        throw UsageError(table.file.string() + " shows this assignment as \"" + match.str(1) +
                         "\". In Blackboard, set the column's primary display to Score, and "
                         "download it again");
    }
    if (book.roster.worksheet && book.roster.worksheet->scale) {
        throw UsageError(table.file.string() +
                         " is graded by a scale of words, and Moodle would discard points. Set the "
                         "assignment's grade type to Point, and download the worksheet again");
    }
}

/// Scores are scaled to the maximum, so one that is misread would change them all.
void require_readable_maxima(Gradebook& book) {
    const Table& table = book.roster.table;
    for (const RosterPerson& person : book.roster.people) {
        if (const auto place = maximum_cell(book, person.row)) {
            const std::string& cell = table.rows[place->first][place->second];
            if (!parse_cell_number(cell) && !cell.empty()) {
                table.complain(place->first,
                               "the maximum must be a number, not \"" + printable(cell) + "\"");
            }
        }
    }
    const std::string& heading = table.header[book.column.value()];
    const std::string rest = without_assignment_name(shortened(folded(heading), 1000));
    if (!book.is_for_platform && !maximum_for(book, book.roster.people[0].row) &&
        rest.find_first_of("0123456789") != std::string::npos) {
        book.concerns.push_back(tell_staff("attention.number_in_heading", {printable(heading)}));
    }
}

}  // namespace

std::optional<double> maximum_for(const Gradebook& book, size_t row) {
    const Table& table = book.roster.table;
    if (const auto place = maximum_cell(book, row)) {
        return parse_cell_number(table.rows[place->first][place->second]);
    }
    return book.roster.platform == Platform::plain ? maximum_in(table.header[book.column.value()])
                                                   : std::nullopt;
}

bool is_blackboards_column(const std::string& heading) {
    return contains(heading, "|") && platform_title(heading);
}

std::optional<std::string> platform_title(const std::string& heading) {
    static const auto pattern = regex_of(R"((.*?) *(?:\(\d+\)|\[[^\]]*\] *\|\d+))");
    std::smatch match;
    const std::string text = folded(heading);
    return text.size() < 1000 && std::regex_match(text, match, pattern)
               ? std::optional(match.str(1))
               : std::nullopt;
}

Gradebook open_gradebook(Roster roster, const std::string& heading, const Assignment& assignment) {
    const std::map<Platform, std::string> names = {{Platform::canvas, "canvas.csv"},
                                                   {Platform::moodle, "moodle.csv"},
                                                   {Platform::plain, "gradebook.csv"}};
    Gradebook book{std::move(roster), std::nullopt};
    Table& table = book.roster.table;
    book.file_name = names.at(book.roster.platform);
    book.is_for_platform = book.roster.platform != Platform::plain ||
                           std::ranges::any_of(table.header, is_blackboards_column);
    const Columns columns = heading.empty() ? likely_columns(book.roster, assignment)
                                            : named_columns(table.header, heading);
    if (columns.size() == 1) {
        book.column = columns[0];
        require_points(book);
        require_readable_maxima(book);
    } else if (!columns.empty()) {
        for (const size_t column : columns) {
            book.rival_columns.push_back(table.header[column]);
        }
    } else if (!heading.empty() || book.roster.worksheet) {
        throw UsageError(table.file.string() + " has no column called " +
                         (heading.empty() ? "Grade" : heading) +
                         ". Choose with --grade-column from: " + join(table.header, ", "));
    } else {
        book.column = table.header.size();
        book.is_new_column = true;
        table.add_column("Assignment " + std::to_string(assignment.number));
        book.concerns.push_back(tell_staff("attention.new_column", {table.header.back()}));
    }
    return book;
}

}  // namespace rasterlab
