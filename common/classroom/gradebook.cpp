#include "common/classroom/gradebook.hpp"

#include <algorithm>
#include <map>

#include "common/classroom/messages.hpp"
#include "common/classroom/names.hpp"
#include "common/intake/assignment_number.hpp"
#include "common/text/regex.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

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
        "\\d+ *(?:pts|points|分)|作业|编程|矩阵|成绩|得分|分数|与|和");
    const auto topic = regex_of("(?:" + join(assignment.keywords, "|") + ")[a-z]*");
    const std::string rest = without_assignment_name(title);
    const std::optional<int> number = named_assignment(title);
    return (number ? *number == assignment.number : std::regex_search(rest, topic)) &&
           words_of(std::regex_replace(std::regex_replace(rest, topic, " "), filler, " ")).empty();
}

/// A column called only "Grade" is ours, unless others show that it may be the course's total.
std::optional<size_t> lone_grade_column(const Row& header) {
    static const auto other_work = regex_of("exam|quiz|midterm|期中|期末|考试|测验|平时");
    const bool has_other_work =
        std::any_of(header.begin(), header.end(), [](const std::string& heading) {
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

/// Scores are scaled to the maximum, so one that is misread would change them all.
void require_readable_maxima(Gradebook& book) {
    const Table& table = book.roster.table;
    for (const RosterPerson& person : book.roster.people) {
        if (const auto place = maximum_cell(book, person.row)) {
            const std::string& cell = table.rows[place->first][place->second];
            if (!parse_cell_number(cell) && (!cell.empty() || book.roster.worksheet)) {
                table.complain(place->first,
                               "the maximum must be a number, not \"" + printable(cell) + "\"");
            }
        }
    }
    if (book.roster.worksheet && !book.roster.worksheet->maximum) {
        book.concerns.push_back(tell_staff("attention.no_maximum"));
    }
}

}  // namespace

std::optional<double> maximum_for(const Gradebook& book, size_t row) {
    const Table& table = book.roster.table;
    static const auto blackboard_total = regex_of(R"(\[Total Pts: *([\d.,]+))", std::regex::icase);
    const std::string heading = table.header[book.column.value()].substr(0, 1000);
    if (std::smatch match; std::regex_search(heading, match, blackboard_total)) {
        return parse_cell_number(match[1]);
    }
    const auto place = maximum_cell(book, row);
    return place ? parse_cell_number(table.rows[place->first][place->second]) : std::nullopt;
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
    const std::string& file_name = names.at(roster.platform);
    Gradebook book{std::move(roster), std::nullopt, false, file_name};
    Table& table = book.roster.table;
    const Columns columns = heading.empty() ? likely_columns(book.roster, assignment)
                                            : named_columns(table.header, heading);
    if (columns.size() == 1) {
        book.column = columns[0];
        require_readable_maxima(book);
    } else if (!columns.empty()) {
        Row headings;
        for (const size_t column : columns) {
            headings.push_back(table.header[column]);
        }
        book.concerns.push_back(tell_staff("attention.several_columns", {join(headings, ", ")}));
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
