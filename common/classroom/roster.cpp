#include "common/classroom/roster.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <regex>

#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

const Row kMoodleIdHeadings = {"Identifier", "标识符", "识别码"};
const Row kIdHeadings = {"ID",    "Username",     "用户名",    "Student ID",  "Student number",
                         "SID",   "学号",         "ID number", "SIS User ID", "SIS Login ID",
                         "Email", "Email address"};
const Row kNameHeadings = {"Full name", "Name", "Student name", "Student",
                           "姓名",      "全名", "学生",         "学生姓名"};
/// As the importers want them spelled. Canvas also wants its own first, and in this order.
const Row kCanvasHeadings = {"Student",     "LastName",     "FirstName",      "ID",
                             "SIS User ID", "SIS Login ID", "Integration ID", "Root Account",
                             "Section"};
const Row kMoodleHeadings = {"Identifier",
                             "Full name",
                             "Email address",
                             "Status",
                             "Group",
                             "Grade",
                             "Maximum Grade",
                             "Grade can be changed",
                             "Last modified (submission)",
                             "Last modified (grade)",
                             "Feedback comments"};

void respell(Row& header, const Row& headings) {
    for (const std::string& exact : headings) {
        if (const auto column = find_column(header, {exact})) {
            header[*column] = exact;
        }
    }
}

Platform platform_of(const Row& header) {
    if (find_column(header, kMoodleIdHeadings)) {
        return Platform::moodle;
    }
    const bool is_canvas = find_column(header, {"Student", "LastName"}) &&
                           find_column(header, {"ID"}) && find_column(header, {"Section"});
    return is_canvas ? Platform::canvas : Platform::plain;
}

void restore_canvas_order(Table& table) {
    std::ptrdiff_t placed = 0;
    for (const std::string& heading : kCanvasHeadings) {
        if (const auto column = find_column(table.header, {heading})) {
            const auto move_forward = [&](Row& row) {
                std::rotate(row.begin() + placed, row.begin() + *column, row.begin() + *column + 1);
            };
            std::for_each(table.rows.begin(), table.rows.end(), move_forward);
            move_forward(table.header);
            ++placed;
        }
    }
}

std::string name_in(const Table& table, const Row& row) {
    if (const auto column = find_column(table.header, kNameHeadings)) {
        return row[*column];
    }
    const auto first = find_column(table.header, {"First name", "名字"});
    const auto last = find_column(table.header, {"Last name", "Surname", "姓氏"});
    return first && last ? trimmed(row[*first] + " " + row[*last]) : "";
}

/// The number of "Participant 123", in whatever language the word is.
std::string participant_number(const std::string& identifier) {
    return identifier.substr(identifier.find_last_not_of("0123456789") + 1);
}

bool is_rounded_by_spreadsheet(const std::string& id) {
    static const std::regex scientific(R"(\d([.,]\d+)?[eE]\+\d+)");
    return id.size() < 30 && std::regex_match(id, scientific);
}

/// Canvas puts rows that are not students under its header.
bool is_canvas_setting(const Row& row) {
    return std::all_of(row.begin(), row.end(), [](const std::string& cell) {
        return is_one_of(lower_case(cell), {"", "muted", "manual posting"});
    });
}

void read_people(Roster& roster, const std::vector<size_t>& id_columns) {
    Table& table = roster.table;
    std::map<std::string, size_t> row_of_id;
    for (size_t index = 0; index < table.rows.size(); ++index) {
        Row& row = table.rows[index];
        if (contains(lower_case(row[0]), "points possible")) {
            row[0] = "Points Possible";
            roster.points_row = index;
            continue;
        }
        RosterPerson person{index, printable(name_in(table, row)), {}};
        for (const size_t column : id_columns) {
            person.ids.push_back(printable(row[column]));
        }
        if (roster.platform == Platform::moodle) {
            person.ids[0] = participant_number(person.ids[0]);
            const auto status = find_column(table.header, {"Status", "状态"});
            person.is_late = status && (contains(lower_case(row[*status]), " late") ||
                                        contains(row[*status], "迟"));
        }
        const std::string id = person.ids.empty() ? "" : person.ids[0];
        if (is_canvas_setting(row) || (person.name.empty() && join(person.ids, "").empty())) {
            continue;
        }
        if (is_rounded_by_spreadsheet(id)) {
            table.complain(index, "a spreadsheet has rounded the id to " + id +
                                      ". Export the roster again, or format that column as text");
        }
        if (id.empty() && roster.platform != Platform::plain) {
            table.complain(index, "\"" + person.name + "\" has no " + table.header[id_columns[0]] +
                                      ". Remove the row if it is not a student");
        }
        if (!id.empty() && !row_of_id.emplace(plain_id(id), index).second) {
            table.complain(index, "the id " + id + " is also in row " +
                                      std::to_string(table.row_numbers[row_of_id[plain_id(id)]]));
        }
        roster.people.push_back(person);
    }
}

}  // namespace

std::string plain_id(const std::string& id) {
    std::string plain = lower_case(id.starts_with('\'') ? id.substr(1) : id);
    const size_t mark = plain.find_first_not_of("0123456789");
    if (mark != std::string::npos && mark > 0 && contains(".,", plain.substr(mark, 1)) &&
        plain.find_first_not_of('0', mark + 1) == std::string::npos) {
        plain.erase(mark);
    }
    return plain.empty() ? plain
                         : plain.substr(std::min(plain.find_first_not_of('0'), plain.size() - 1));
}

std::string plain_name(const std::string& name) {
    std::string plain = lower_case(name);
    std::erase_if(plain, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
    return plain;
}

Roster read_roster(const fs::path& file, const std::string& encoding,
                   const std::string& id_column) {
    Row id_headings = id_column.empty() ? kMoodleIdHeadings : Row{id_column};
    id_headings.insert(id_headings.end(), kIdHeadings.begin(), kIdHeadings.end());
    const auto is_header = [&](const Row& row) {
        return id_column.empty() ? find_column(row, id_headings) || find_column(row, kNameHeadings)
                                 : find_column(row, {id_column}).has_value();
    };
    Roster roster;
    roster.table = read_table(
        file, encoding, is_header,
        id_column.empty()
            ? "a column such as ID, Identifier, Name, 学号 or 姓名 (name another with --id-column)"
            : "a column called " + id_column);
    Row& header = roster.table.header;
    roster.platform = platform_of(header);
    if (roster.platform == Platform::canvas) {
        restore_canvas_order(roster.table);
    }
    std::vector<size_t> id_columns;
    for (const std::string& heading : id_headings) {
        if (const auto column = find_column(header, {heading})) {
            id_columns.push_back(*column);
        }
    }
    // A Moodle worksheet in another language is known by its ids: a word, a space and a number.
    const auto is_participant = [&](const Row& row) {
        const std::string& id = row[id_columns[0]];
        return !participant_number(id).empty() && id.ends_with(" " + participant_number(id));
    };
    if (!id_column.empty() &&
        std::all_of(roster.table.rows.begin(), roster.table.rows.end(), is_participant)) {
        roster.platform = Platform::moodle;
    }
    if (roster.platform != Platform::plain) {
        respell(header, kCanvasHeadings);
        respell(header, kMoodleHeadings);
    }
    read_people(roster, id_columns);
    if (roster.people.empty()) {
        throw UsageError(file.string() + " has a header but no students");
    }
    return roster;
}

}  // namespace rasterlab
