#include "common/grader/classroom/roster/worksheet_row.hpp"

#include "common/grader/base/encodings.hpp"
#include "common/grader/base/regex.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

HandIn hand_in_of(const std::string& words) {
    static const auto nothing = regex_of("^(?:no submission|keine abgabe|没有|未提交)");
    // Every language has "Draft (not submitted)" with its brackets.
    static const auto draft = regex_of("\\(|^(?:draft|entwurf|草稿|reopened|erneut|重新开)");
    static const auto submitted =
        regex_of("^(?:submitted|zur bewertung abgegeben|已提交|已经提交)");
    if (std::regex_search(words, draft)) {
        return HandIn::draft;
    }
    if (std::regex_search(words, nothing)) {
        return HandIn::nothing;
    }
    return std::regex_search(words, submitted) ? HandIn::submitted : HandIn::unread;
}

/// Of "1 day 2 hours late". Moodle leaves out the smaller units, so it is a little more than that.
std::optional<std::chrono::seconds> duration_in(const std::string& words) {
    static const auto part = regex_of(
        R"((\d{1,4}) *(?:(year|jahr|年)|(day|tag|天|日)|(hour|stunde|小时)|(min|分)|(sec|sek|秒)))");
    constexpr int kSeconds[] = {365 * 86400, 86400, 3600, 60, 1};
    std::optional<std::chrono::seconds> total;
    for (std::sregex_iterator at(words.begin(), words.end(), part); at != std::sregex_iterator();
         ++at) {
        for (int unit = 0; unit < 5; ++unit) {
            if ((*at)[unit + 2].matched) {
                total = total.value_or(std::chrono::seconds(1)) +
                        std::chrono::seconds(kSeconds[unit]) * std::stoi((*at)[1]);
            }
        }
    }
    return total;
}

/// Reads a part of the status after its first, and returns whether it was understood.
bool read_remark(const std::string& words, WorksheetRow& row) {
    static const auto extension = regex_of("(?:extension|verläng|宽限|延期|延长)[^:]*:? *(.*)");
    static const auto past_due = regex_of(" late|overdue|spät|überschritten|迟|过期");
    if (std::smatch match; std::regex_search(words, match, extension)) {
        row.deadline = parse_moment(match[1]);
        return row.deadline.has_value();
    }
    if (std::regex_search(words, past_due)) {
        row.is_past_due = true;
        row.past_due_by = duration_in(words);
        return row.past_due_by.has_value();
    }
    // Such as "Graded" or "Released". One with a number would be about time.
    return words.find_first_of("0123456789") == std::string::npos;
}

}  // namespace

WorksheetRow read_worksheet_row(const Worksheet& sheet, const Row& cells) {
    const auto cell = [&](std::optional<size_t> column) {
        return column ? printable(shortened(cells[*column], 300)) : "";
    };
    WorksheetRow row{.status = cell(sheet.status),
                     .deadline = parse_moment(cell(sheet.due_date)),
                     .last_modified = parse_moment(cell(sheet.last_submitted))};
    row.is_locked = is_one_of(folded(cell(sheet.can_change)),
                              {"no", "nein", "non", "não", "nee", "nej", "nei", "ne", "nie", "nu",
                               "ez", "нет", "ні", "hayır", "όχι", "否", "いいえ", "아니오", "لا"});
    row.is_understood = row.deadline || !sheet.due_date;
    static const auto dash = regex_of(" - ");
    const Strings parts = split(std::regex_replace(folded(row.status), dash, "\n"), '\n');
    row.hand_in = hand_in_of(parts[0]);
    for (size_t i = 1; i < parts.size(); ++i) {
        row.is_understood = read_remark(parts[i], row) && row.is_understood;
    }
    const std::optional<Moment> graded = parse_moment(cell(sheet.last_graded));
    row.is_graded_after_due =
        graded && row.deadline && graded->clock_reading > row.deadline->clock_reading;
    row.is_understood = row.is_understood && row.hand_in != HandIn::unread &&
                        parts[0].find_first_of("0123456789") == std::string::npos;
    return row;
}

}  // namespace rasterlab
