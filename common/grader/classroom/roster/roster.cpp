#include "common/grader/classroom/roster/roster.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "common/grader/base/regex.hpp"
#include "common/grader/classroom/roster/names.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

const Row kIdHeadings = {"ID",    "Username",      "用户名",        "Student ID",  "Student number",
                         "SID",   "学号",          "ID number",     "SIS User ID", "SIS Login ID",
                         "Email", "Email address", "canvas_user_id"};
const Row kGroupHeadings = {"Group", "Group name", "Team", "Gruppe", "小组",
                            "组别",  "组名",       "组号", "分组"};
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

bool is_canvas(const Row& header) {
    return find_column(header, {"Student", "LastName"}) && find_column(header, {"ID"}) &&
           find_column(header, {"Section"});
}

bool stands_above_participant(const Row& row, const Row& next) {
    for (size_t column = 0; column < row.size() && column < next.size(); ++column) {
        if (read_participant(row[column]).word.empty() &&
            !read_participant(next[column]).word.empty()) {
            return true;
        }
    }
    return false;
}

void restore_canvas_order(Table& table) {
    std::ptrdiff_t placed = 0;
    for (const std::string& heading : kCanvasHeadings) {
        if (const auto column = find_column(table.header, {heading})) {
            const auto move_forward = [&](Row& row) {
                std::rotate(row.begin() + placed, row.begin() + *column, row.begin() + *column + 1);
            };
            std::for_each(table.rows.begin(), table.rows.end(), move_forward);
            std::for_each(table.untrimmed_rows.begin(), table.untrimmed_rows.end(), move_forward);
            move_forward(table.header);
            ++placed;
        }
    }
}

std::vector<size_t> name_columns(const Roster& roster) {
    const Row& header = roster.table.header;
    if (const auto column =
            roster.worksheet ? roster.worksheet->name : find_column(header, kNameHeadings)) {
        return {*column};
    }
    const auto first = find_column(header, {"First name", "名字"});
    const auto last = find_column(header, {"Last name", "Surname", "姓氏"});
    return first && last ? std::vector{*first, *last} : std::vector<size_t>();
}

bool is_rounded_by_spreadsheet(const std::string& id) {
    static const auto scientific = regex_of(R"(\d([.,]\d+)?[eE]\+\d+)");
    return id.size() < 30 && std::regex_match(id, scientific);
}

/// Canvas puts rows that are not students under its header.
bool is_canvas_setting(const Row& row) {
    return std::ranges::all_of(row, [](const std::string& cell) {
        return is_one_of(lower_case(cell), {"", "muted"}) ||
               lower_case(cell).starts_with("manual posting");
    });
}

void read_people(Roster& roster, const std::vector<size_t>& id_columns,
                 const std::vector<size_t>& name_columns) {
    Table& table = roster.table;
    std::map<std::string, size_t> row_of_id;
    const std::optional<size_t> group_column = find_column(table.header, kGroupHeadings);
    for (size_t index = 0; index < table.rows.size(); ++index) {
        Row& row = table.rows[index];
        if (contains(lower_case(row[0]), "points possible")) {
            table.untrimmed_rows[index][0] = "Points Possible";
            roster.points_row = index;
            continue;
        }
        RosterPerson person{index, {}, {}};
        for (const size_t column : name_columns) {
            person.name = trimmed(person.name + " " + printable(row[column]));
        }
        for (const size_t column : id_columns) {
            person.ids.push_back(printable(row[column]));
        }
        if (is_canvas_setting(row) || (person.name.empty() && join(person.ids, "").empty())) {
            continue;
        }
        // Such as a row of totals, among students who have names and numbers.
        if (!name_columns.empty() && !person.ids.empty() && plain_name(person.name).empty() &&
            person.ids[0].find_first_of("0123456789") == std::string::npos) {
            table.complain(
                index, "it has neither a name nor a number. Remove the row if it is not a student");
        }
        if (const std::optional<Worksheet>& sheet = roster.worksheet) {
            person.ids[0].erase(0, person.ids[0].find_last_not_of("0123456789") + 1);
            person.worksheet = read_worksheet_row(*sheet, row);
        }
        person.group = group_column ? printable(row[*group_column]) : "";
        person.is_test_student =
            roster.platform == Platform::canvas &&
            is_one_of(plain_name(person.name), {"studenttest", "teststudent", "测试学生",
                                                "学生测试", "测验学生", "学生测验"});
        const std::string id = person.ids.empty() ? "" : person.ids[0];
        if (is_rounded_by_spreadsheet(id)) {
            table.complain(index, "a spreadsheet has rounded the id to " + id +
                                      ". Export the roster again, or format that column as text");
        }
        if (id.empty() && roster.platform != Platform::plain) {
            table.complain(index, (person.name.empty() ? "it" : "\"" + person.name + "\"") +
                                      " has no " + table.header[id_columns[0]] +
                                      ". Remove the row if it is not a student");
        }
        if (!id.empty() && !row_of_id.emplace(plain_id(id), index).second) {
            table.complain(index, "the id " + id + " is also in row " +
                                      std::to_string(table.row_numbers[row_of_id[plain_id(id)]]));
        }
        if (roster.platform == Platform::canvas) {
            // Canvas would not know "31.0" for 31.
            table.untrimmed_rows[index][id_columns[0]] = parse_cell_number(id) ? plain_id(id) : id;
        }
        roster.people.push_back(person);
    }
}

}  // namespace

Roster read_roster(const fs::path& file, const TableEncoding& encoding,
                   const std::string& id_column) {
    Row id_headings = id_column.empty() ? Row{"Identifier", "标识符", "识别码"} : Row{id_column};
    append(id_headings, kIdHeadings);
    const auto is_header = [&](const Row& row, const Row& next) {
        return id_column.empty()
                   ? find_column(row, id_headings) || find_column(row, kNameHeadings) ||
                         stands_above_participant(row, next)
                   : find_column(row, {id_column}).has_value();
    };
    const std::string wanted =
        id_column.empty()
            ? "a column such as ID, Identifier, Name, 学号 or 姓名 (name another with --id-column)"
            : "a column called " + id_column;
    Roster roster;
    Table& table = roster.table =
        read_table(file, {encoding.exact, encoding.otherwise, true}, is_header, wanted);
    if (is_canvas(table.header)) {
        roster.platform = Platform::canvas;
        restore_canvas_order(table);
        respell(table.header, kCanvasHeadings);
    } else if ((roster.worksheet = recognise_worksheet(table, id_column))) {
        roster.platform = Platform::moodle;
        respell(table.header, kMoodleHeadings);
    }
    std::vector<size_t> id_columns;
    if (roster.worksheet) {
        id_columns.push_back(roster.worksheet->identifier);
    }
    for (const std::string& heading : id_headings) {
        const auto column = find_column(table.header, {heading});
        if (column && !has(id_columns, *column)) {
            id_columns.push_back(*column);
        }
    }
    const std::vector<size_t> names = name_columns(roster);
    roster.person_columns = id_columns;
    append(roster.person_columns, names);
    if (roster.person_columns.empty()) {
        throw UsageError(file.string() + " has no header row with " + wanted);
    }
    read_people(roster, id_columns, names);
    if (roster.people.empty()) {
        throw UsageError(file.string() + " has a header but no students");
    }
    return roster;
}

void read_teams(const fs::path& file, const TableEncoding& encoding, Roster& roster) {
    const Roster list = read_roster(file, encoding, "");
    if (!find_column(list.table.header, kGroupHeadings)) {
        throw UsageError(file.string() +
                         " has no column for the groups, such as Group, group_name or 小组");
    }
    std::map<std::string, std::set<RosterPerson*>> by_id;
    std::map<std::string, std::set<RosterPerson*>> by_name;
    for (RosterPerson& person : roster.people) {
        person.group.clear();
        for (const std::string& id : person.ids) {
            by_id[plain_id(id)].insert(&person);
        }
        for (const std::string& spelling : spellings_of(person.name)) {
            by_name[spelling].insert(&person);
        }
    }
    by_id.erase("");
    for (const RosterPerson& member : list.people) {
        std::set<RosterPerson*> found;
        for (const std::string& id : member.ids) {
            found.insert(by_id[plain_id(id)].begin(), by_id[plain_id(id)].end());
        }
        found = found.empty() ? by_name[plain_name(member.name)] : found;
        if (member.group.empty()) {
            continue;
        }
        if (found.size() != 1 || has_other_name(member.name, (*found.begin())->name)) {
            list.table.complain(member.row,
                                "its id and name do not fit exactly one person on the roster");
        }
        if (!std::exchange((*found.begin())->group, member.group).empty()) {
            list.table.complain(member.row, "this person is in an earlier row too");
        }
    }
    roster.has_teams = true;
}

}  // namespace rasterlab
