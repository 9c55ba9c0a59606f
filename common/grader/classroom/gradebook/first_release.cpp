#include "common/grader/classroom/gradebook/written.hpp"

#include "common/grader/classroom/roster/names.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {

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
        Written& written = written_for(*book, person, record);
        written.grades = {parse_number(row[*column]).value_or(0)};
        const auto feedback = upload.worksheet ? upload.worksheet->feedback : std::nullopt;
        if (feedback && !findings->second.empty() &&
            row[*feedback].starts_with(split(findings->second, ' ')[0])) {
            written.feedback = {feedback_key(row[*feedback])};
        }
    }
}

}  // namespace rasterlab
