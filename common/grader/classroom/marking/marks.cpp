#include "common/grader/classroom/marking/marks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/grader/base/digest.hpp"
#include "common/grader/base/encodings.hpp"
#include "common/grader/base/regex.hpp"
#include "common/grader/classroom/marking/chosen.hpp"
#include "common/grader/classroom/marking/respelling.hpp"
#include "common/grader/classroom/roster/lookup.hpp"
#include "common/grader/scoring/lateness.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kLongestComment = 10000;

/// Each column's own heading, and the others that it may have.
const std::vector<Row> kMarksColumns = {{"student", "学生"},
                                        {"name", "姓名"},
                                        {"id", "学号"},
                                        {"adjust", "adjustment", "调整", "加减分"},
                                        {"extension", "延期"},
                                        {"submitted", "提交时间"},
                                        {"file", "文件"},
                                        {"comment", "comments", "评语"},
                                        {"checked", "已复核"},
                                        {"gradebook", "成绩册"},
                                        {"format"}};

/// One row's cells that are not empty, by their columns' own headings.
struct SheetRow {
    const Table* table;
    size_t index;
    std::map<std::string, std::string> cells = {};

    std::string operator[](const std::string& heading) const {
        return cells.contains(heading) ? cells.at(heading) : "";
    }

    [[noreturn]] void refuse(const std::string& heading, const std::string& due) const {
        table->complain(index, fmt::format("{} must be {}, not \"{}\"", heading, due,
                                           shortened((*this)[heading], 100)));
    }
};

fs::path sheet_in_use(const fs::path& out, const Record& record) {
    Strings sheets;
    std::error_code is_new;
    for (const fs::directory_entry& entry : fs::directory_iterator(out, is_new)) {
        if (is_one_of(lower_case(entry.path().filename().string()),
                      {kMarksFile, "marks.xlsx", "marks.xls", "marks.ods", "marks.tsv"}) &&
            digest_of_file(entry) != record.ready_sheet) {
            sheets.push_back(entry.path());
        }
    }
    if (sheets.size() > 1) {
        throw UsageError(join(sheets, " and ") +
                         " have both been written in. Keep the one that counts");
    }
    return sheets.empty() ? "" : sheets[0];
}

/// Empty for a column that is not read.
Row own_headings(const Table& table, const Rubric& rubric) {
    std::vector<Row> known;
    Row names;
    for (const auto& [item, points] : rubric.by_hand) {
        known.push_back({item});
    }
    append(known, kMarksColumns);
    for (const Row& headings : known) {
        names.push_back(headings[0]);
    }
    Row own(table.header.size());
    for (size_t column = 0; column < own.size(); ++column) {
        const std::string& heading = table.header[column];
        const auto found = std::ranges::find_if(known, [&](const Row& headings) {
            return find_column({heading}, headings).has_value();
        });
        if (found != known.end() && has(own, found->front())) {
            throw UsageError(
                fmt::format("{} has two columns for {}", table.file.string(), found->front()));
        }
        own[column] = found != known.end() ? found->front() : "";
        for (size_t row = 0;
             own[column].empty() && !heading.starts_with('#') && row < table.rows.size(); ++row) {
            if (!table.rows[row][column].empty()) {
                table.complain(row, fmt::format("the column \"{}\" is none of: {}. List it under "
                                                "by_hand in the rubric, or start its "
                                                "heading with # to keep it as a note",
                                                heading, join(names, ", ")));
            }
        }
    }
    return own;
}

/// A gradebook has two decimals, so 1,000 and 1.000 are more likely a thousand, and are refused.
std::optional<double> points_in(std::string cell) {
    cell = cell.starts_with('\'') ? cell.substr(1) : cell;
    cell = cell.starts_with("\u2212") ? "-" + cell.substr(3) : cell;
    const size_t mark = cell.find_last_of(".,");
    const std::optional<double> points = parse_cell_number(cell);
    return mark != std::string::npos && cell.size() - mark == 4 && points && std::abs(*points) >= 1
               ? std::nullopt
               : points;
}

void read_points(const SheetRow& row, const Rubric& rubric, MarksRow& marks) {
    for (const auto& [item, most] : rubric.by_hand) {
        if (const std::optional<double> points = points_in(row[item]);
            points && *points >= 0 && *points <= most) {
            marks.hand.points[item] = *points;
            marks.cells[item] = short_number(*points);
        } else if (row.cells.contains(item)) {
            row.refuse(item, "a number from 0 to " + short_number(most));
        }
    }
    if (const std::optional<double> points = points_in(row["adjust"]);
        points && std::abs(*points) <= 10000) {
        marks.hand.adjust = *points;
        marks.cells["adjust"] = short_number(*points);
    } else if (row.cells.contains("adjust")) {
        row.refuse("adjust", "points with up to two decimals, such as 2 or -1.5");
    }
}

/// A spreadsheet saves 2026-03-05 again as 3/5/2026, which then means what it did in the last run.
std::optional<Moment> time_in(const SheetRow& row, const std::string& heading,
                              const Standing& last_run, MarksRow& marks) {
    if (!row.cells.contains(heading)) {
        return std::nullopt;
    }
    const std::vector<Moment> readings = readings_of(row[heading]);
    const double before =
        last_run.times.contains(heading) ? parse_number(last_run.times.at(heading)).value_or(0) : 0;
    Strings choices;
    for (const Moment& moment : readings) {
        const auto seconds = moment.in_utc().time_since_epoch().count();
        if (readings.size() == 1 || std::abs(static_cast<double>(seconds) - before) < 60) {
            marks.times[heading] = marks.cells[heading] = std::to_string(seconds);
            return moment;
        }
        choices.push_back(moment_text(moment));
    }
    row.refuse(heading,
               choices.empty()
                   ? "a date with its year, such as 2026-03-05 23:59 or Mar 5, 2026 at 11:59pm"
                   : "written as " + join(choices, " or as ") + ", whichever you mean");
}

void read_times(const SheetRow& row, const Rubric& rubric, const Standing& last_run,
                MarksRow& marks) {
    if (const std::optional<Moment> extension = time_in(row, "extension", last_run, marks)) {
        if (rubric.deadline && time_between(*rubric.deadline, *extension).count() < 0) {
            row.refuse("extension", "after the rubric's deadline");
        }
        marks.extension = extension;
    }
    if (is_one_of(plain_heading(row["submitted"]), {"ontime", "按时"})) {
        marks.is_on_time = true;
        marks.cells["submitted"] = "on time";
    } else if (const std::optional<Moment> submitted = time_in(row, "submitted", last_run, marks)) {
        if (submitted->is_whole_day) {
            row.refuse("submitted",
                       "\"on time\", or a date with its time, on which the penalty depends");
        }
        marks.submitted = submitted;
        marks.is_on_time = false;
    }
}

void read_file_cell(const SheetRow& row, const Entrant& entrant, const MarksContext& context,
                    MarksRow& marks) {
    std::string path = row["file"];
    std::ranges::replace(path, '\\', '/');
    const fs::path copy = row.table->file.parent_path() / path;
    std::error_code unreachable;
    const bool is_copy = fs::exists(copy, unreachable) &&
                         !fs::equivalent(copy, row.table->file.parent_path(), unreachable);
    const Strings within = paths_meant(path, entrant, context.name_encoding);
    if (within.size() + (is_copy ? 1 : 0) > 1) {
        row.table->complain(
            row.index,
            fmt::format("file \"{}\" could be {}{}", path, join(within, " or "),
                        is_copy ? " of the submission, or the copy " + copy.string() : ""));
    }
    if (!is_copy && entrant.attempts == 0) {
        row.table->complain(row.index,
                            fmt::format("{} is not in this download, so there is no \"{}\" to "
                                        "grade. Grade the whole class, or clear the cell",
                                        entrant.label, path));
    }
    if (within.empty() && !is_copy) {
        row.refuse("file",
                   "a source file or folder of the submission, as its report lists them, or a "
                   "copy's path from " +
                       row.table->file.parent_path().string());
    }
    marks.chosen = is_copy ? "" : within[0];
    marks.patched_copy = is_copy ? copy : "";
    marks.cells["file"] = is_copy ? path : within[0];
}

/// "replace" names the grade, so that it does not hold for one that is entered later.
void read_gradebook_cell(const SheetRow& row, MarksRow& marks) {
    static const auto replace = regex_of("(?:replace|覆盖) *([^ ].*)");
    const std::string words = folded(shortened(row["gradebook"], 100));
    std::smatch match;
    marks.keeps_cell = is_one_of(words, {"keep", "保留"});
    if (!marks.keeps_cell && !std::regex_match(words, match, replace)) {
        row.refuse("gradebook", "\"keep\", or \"replace\" and the grade that is there now");
    }
    marks.grade_to_replace = marks.keeps_cell ? "" : match.str(1);
}

/// Lays the row over what the student has already.
void read_row(const SheetRow& row, const Entrant& entrant, const MarksContext& context,
              const Standing& last_run, MarksRow& marks) {
    read_points(row, context.rubric, marks);
    read_times(row, context.rubric, last_run, marks);
    if (row.cells.contains("checked")) {
        marks.checked += one_spelling(row["checked"]);
        marks.checked_as_typed += row["checked"];
    }
    if (row.cells.contains("file")) {
        read_file_cell(row, entrant, context, marks);
    }
    if (row.cells.contains("gradebook")) {
        read_gradebook_cell(row, marks);
    }
    if (row["comment"].size() > kLongestComment) {
        row.refuse("comment", "at most 10,000 bytes long");
    }
    marks.hand.comment = trimmed(marks.hand.comment + "\n" + row["comment"]);
}

/// The id settles a name that is two people's, or that a new roster spells otherwise.
StudentLookup::Meant whom(const SheetRow& row, const StudentLookup& lookup) {
    const std::string name = row["student"].empty() ? row["name"] : row["student"];
    StudentLookup::Meant meant = lookup.find(name);
    if (const StudentLookup::Meant by_id = lookup.find(row["id"]); by_id.labels.size() == 1) {
        if (!meant.labels.empty() && !meant.labels.contains(*by_id.labels.begin())) {
            row.table->complain(row.index, fmt::format("the id {} is that of {}, not of {}",
                                                       row["id"], *by_id.labels.begin(), name));
        }
        meant = by_id;
    }
    StudentLookup::require_certain(meant, name.empty() ? row["id"] : name, *row.table, row.index);
    return meant;
}

/// What one member's row says of the submission itself holds for the others who have none.
void share_within_groups(const MarksContext& context, std::map<std::string, MarksRow>& by_label) {
    std::map<std::string, Strings> teams;
    for (const Entrant& entrant : context.entrants) {
        teams[entrant.submission_key].push_back(entrant.label);
    }
    teams.erase("");
    const auto share = [&](const Row& members, const std::string& heading, const auto& copy) {
        std::map<std::string, std::string> giver_by_value;
        for (const std::string& member : members) {
            if (by_label[member].cells.contains(heading)) {
                giver_by_value[by_label[member].cells[heading]] = member;
            }
        }
        for (size_t i = 0; giver_by_value.size() == 1 && i < members.size(); ++i) {
            copy(by_label[giver_by_value.begin()->second], by_label[members[i]]);
            by_label[members[i]].cells[heading] = giver_by_value.begin()->first;
        }
    };
    for (const auto& [key, members] : teams) {
        std::string checked;
        std::string as_typed;
        for (const std::string& member : members) {
            checked += by_label[member].checked;
            as_typed += by_label[member].checked_as_typed;
        }
        for (const std::string& member : members) {
            by_label[member].checked = checked;
            by_label[member].checked_as_typed = as_typed;
        }
        for (const auto& item : context.rubric.by_hand) {
            share(members, item.first, [&](const MarksRow& from, MarksRow& to) {
                to.hand.points[item.first] = from.hand.points.at(item.first);
            });
        }
        share(members, "submitted", [](const MarksRow& from, MarksRow& to) {
            to.submitted = from.submitted;
            to.is_on_time = from.is_on_time;
        });
        share(members, "file", [](const MarksRow& from, MarksRow& to) {
            to.chosen = from.chosen;
            to.patched_copy = from.patched_copy;
        });
    }
}

}  // namespace

MarksSheet read_marks(const fs::path& out, const Record& record, const MarksContext& context) {
    MarksSheet marks{sheet_in_use(out, record), {}, {}};
    if (marks.file.empty()) {
        return marks;
    }
    const auto is_header = [](const Row& row, const Row& /*next*/) {
        return find_column(row, {"student", "学生", "name", "姓名", "id", "学号"}).has_value();
    };
    const Table table =
        read_table(marks.file, {"", context.csv_encoding}, is_header, "the column student");
    const Row headings = own_headings(table, context.rubric);
    for (const auto& [item, points] : context.rubric.by_hand) {
        if (!has(headings, item)) {
            marks.missing_columns.push_back(item);
        }
    }
    const StudentLookup lookup(context.entrants);
    // By student, with a group's row before the member's own.
    std::map<std::string, std::map<bool, SheetRow>> rows;
    for (size_t index = 0; index < table.rows.size(); ++index) {
        SheetRow row{&table, index};
        bool says_something = false;
        for (size_t column = 0; column < headings.size(); ++column) {
            if (!headings[column].empty() && !table.rows[index][column].empty()) {
                row.cells[headings[column]] =
                    printable(table.rows[index][column], headings[column] == "comment");
                says_something = says_something ||
                                 !is_one_of(headings[column], {"student", "name", "id", "format"});
            }
        }
        if (says_something && (row["student"] + row["name"] + row["id"]).empty()) {
            table.complain(index, "it names no student. If it is a total, delete it");
        }
        if (row.cells.contains("format") && parse_cell_number(row["format"]) != kMarksFormat) {
            table.complain(index, "this release reads format 1 only");
        }
        const StudentLookup::Meant meant =
            says_something ? whom(row, lookup) : StudentLookup::Meant();
        for (const std::string& label : meant.labels) {
            if (const auto [other, is_new] = rows[label].emplace(!meant.is_group, row); !is_new) {
                table.complain(index, fmt::format("{} is also in row {}", label,
                                                  table.row_numbers[other->second.index]));
            }
        }
    }
    for (const Entrant& entrant : context.entrants) {
        for (const auto& [is_own, row] : rows[entrant.label]) {
            MarksRow& own = marks.by_label[entrant.label];
            read_row(row, entrant, context, record.standing_of(entrant.label), own);
            if (!is_own) {
                own.groups_comment = own.hand.comment;
            }
        }
    }
    share_within_groups(context, marks.by_label);
    return marks;
}

std::string ready_sheet(const Rubric& rubric, const std::vector<Entrant>& entrants) {
    std::vector<Row> rows = {{"student", "id"}};
    for (const auto& [item, points] : rubric.by_hand) {
        rows[0].push_back(item);
    }
    rows[0].insert(rows[0].end(), {"adjust", "extension", "submitted", "file", "comment", "checked",
                                   "gradebook", "format"});
    for (const Entrant& entrant : entrants) {
        Row& row = rows.emplace_back(Row{entrant.label, entrant.id});
        row.resize(rows[0].size());
        row.back() = std::to_string(kMarksFormat);
    }
    return "\xEF\xBB\xBF" + csv_text(rows);
}

}  // namespace rasterlab
