#include "common/grader/classroom/roster/worksheet.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "common/grader/base/encodings.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

const Row kStatusHeadings = {"Status", "状态",   "Statut", "Estado",     "Estat",
                             "Stato",  "Статус", "Durum",  "ステータス", "상태"};

template <typename Test>
bool holds_in_column(const Table& table, size_t column, Test test) {
    return !table.rows.empty() &&
           std::ranges::all_of(table.rows, [&](const Row& row) { return test(row[column]); });
}

template <typename Test>
std::optional<size_t> last_column(const Table& table, Test test) {
    for (size_t column = table.header.size(); column-- > 0;) {
        if (test(column)) {
            return column;
        }
    }
    return std::nullopt;
}

/// Most rows will do. The others are then refused by number, which tells more than a misreading.
bool holds_participants(const Table& table, size_t column) {
    std::map<std::string, std::set<std::string>> numbers_by_word;
    for (const Row& row : table.rows) {
        const Participant participant = read_participant(row[column]);
        numbers_by_word[participant.word].insert(participant.number);
    }
    return std::ranges::any_of(numbers_by_word, [&](const auto& entry) {
        return !entry.first.empty() && 2 * entry.second.size() > table.rows.size();
    });
}

bool holds_grades(const Table& table, size_t column) {
    return holds_in_column(table, column, [](const std::string& cell) {
        return cell.empty() || cell == "-" || parse_cell_number(cell);
    });
}

bool holds_one_number(const Table& table, size_t column) {
    std::map<double, size_t> counts;
    for (const Row& row : table.rows) {
        ++counts[parse_cell_number(row[column]).value_or(0)];
    }
    return std::ranges::any_of(counts, [&](const auto& entry) {
        return entry.first > 0 && 2 * entry.second > table.rows.size();
    });
}

/// The column whose heading has this one's in brackets. Chinese has another word there.
std::optional<size_t> date_column_of(const Table& table, size_t grade) {
    if (const auto column = find_column(table.header, {"上次修改（评分）"})) {
        return column;
    }
    const std::string heading = folded(table.header[grade]);
    return last_column(table, [&](size_t column) {
        return contains(folded(table.header[column]), "(" + heading + ")");
    });
}

std::optional<size_t> grade_column(const Table& table) {
    if (const auto column = find_column(table.header, {"Grade", "成绩", "评分", "分数"})) {
        return column;
    }
    if (const auto column = last_column(table, [&](size_t one) {
            return date_column_of(table, one) && holds_grades(table, one);
        })) {
        return column;
    }
    return last_column(table, [&](size_t one) {
        return one + 1 < table.header.size() && holds_one_number(table, one + 1) &&
               holds_grades(table, one);
    });
}

/// Its heading is like that of the grade's date, with another word in the brackets.
std::optional<size_t> submitted_column(const Table& table, std::optional<size_t> grade) {
    const std::optional<size_t> graded = grade ? date_column_of(table, *grade) : std::nullopt;
    const std::string start =
        graded ? split(folded(table.header[*graded]), '(')[0] : "last modified ";
    return last_column(table, [&](size_t one) {
        return one != graded && folded(table.header[one]).starts_with(start + "(");
    });
}

std::optional<size_t> feedback_column(const Table& table, std::optional<size_t> grade) {
    if (const auto column = last_column(table, [&](size_t one) {
            return contains(lower_case(table.header[one]), "feedback") ||
                   contains(table.header[one], "反馈");
        })) {
        return column;
    }
    // It comes last, after the two dates, whose headings have brackets.
    const size_t last = table.header.size() - 1;
    const auto has_bracket = [&](size_t column) {
        return contains(folded(table.header[column]), "(");
    };
    return grade && last > *grade + 1 && has_bracket(last - 1) && !has_bracket(last)
               ? std::optional(last)
               : std::nullopt;
}

/// "Grade can be changed" follows the maximum.
std::optional<size_t> lock_column(const Row& header, std::optional<size_t> maximum) {
    if (const auto column =
            find_column(header, {"Grade can be changed", "允许更改成绩", "成绩可以更改",
                                 "Bewertung kann geändert werden"})) {
        return column;
    }
    return maximum && *maximum + 1 < header.size() ? std::optional(*maximum + 1) : std::nullopt;
}

/// It follows the identifier, unless marking is blind and the status does.
std::optional<size_t> name_column(const Table& table, size_t identifier) {
    if (const auto column = find_column(table.header, {"Full name", "Name", "全名", "姓名"})) {
        return column;
    }
    const size_t next = identifier + 1;
    std::set<std::string> names;
    const bool holds_text =
        next < table.header.size() && holds_in_column(table, next, [&](const std::string& cell) {
            names.insert(cell);
            return !cell.empty() && !parse_cell_number(cell) && !contains(cell, "@");
        });
    return holds_text && 2 * names.size() > table.rows.size() &&
                   !find_column({table.header[next]}, kStatusHeadings)
               ? std::optional(next)
               : std::nullopt;
}

}  // namespace

Participant read_participant(const std::string& cell) {
    // Shorter words are the letters with which student numbers start.
    constexpr size_t kShortestWord = 5;
    const size_t digits = cell.find_first_of("0123456789");
    if (digits == std::string::npos || digits < kShortestWord ||
        cell.find_first_not_of("0123456789", digits) != std::string::npos) {
        return {};
    }
    return {lower_case(trimmed(cell.substr(0, digits))), cell.substr(digits)};
}

std::optional<Worksheet> recognise_worksheet(const Table& table, const std::string& id_column) {
    const Row& header = table.header;
    const std::optional<size_t> named = find_column(header, {"Identifier", "标识符", "识别码"});
    std::optional<size_t> identifier = id_column.empty() ? named : find_column(header, {id_column});
    for (size_t column = 0; !identifier && column < header.size(); ++column) {
        identifier = holds_participants(table, column) ? std::optional(column) : std::nullopt;
    }
    if (!identifier || (identifier != named && !holds_participants(table, *identifier))) {
        return std::nullopt;
    }
    const std::optional<size_t> grade = grade_column(table);
    std::optional<size_t> maximum =
        find_column(header, {"Maximum Grade", "最高分", "最高成绩", "满分"});
    if (!maximum && grade) {
        const auto is_maximum = [&](size_t one) {
            return one != grade && one < header.size() && holds_one_number(table, one);
        };
        // In one row, any number is the same throughout.
        const auto elsewhere =
            table.rows.size() > 1 ? last_column(table, is_maximum) : std::nullopt;
        maximum = is_maximum(*grade + 1) ? *grade + 1 : elsewhere;
    }
    const bool has_shape = grade && (maximum || date_column_of(table, *grade));
    if (identifier != named && id_column.empty() && !has_shape) {
        return std::nullopt;
    }
    return Worksheet{*identifier,
                     name_column(table, *identifier),
                     grade,
                     maximum,
                     feedback_column(table, grade),
                     submitted_column(table, grade),
                     grade ? date_column_of(table, *grade) : std::nullopt,
                     lock_column(header, maximum),
                     find_column(header, kStatusHeadings),
                     find_column(header, {"Due date", "到期日期", "截止日期", "Fälligkeitsdatum"}),
                     find_column(header, {"Scale", "量表", "Skala"})};
}

}  // namespace rasterlab
