#include "common/grader/classroom/marking/overrides.hpp"

#include <algorithm>
#include <optional>

#include "common/grader/classroom/roster/lookup.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

const Row kStudent = {"student", "name", "id", "学生", "姓名", "学号"};
const Row kPoints = {"points", "score", "分数", "得分"};
const Row kReason = {"reason", "原因", "理由"};

}  // namespace

std::map<std::string, Override> read_overrides(const fs::path& file, const TableEncoding& encoding,
                                               const std::vector<Entrant>& entrants) {
    const auto is_header = [](const Row& row, const Row& /*next*/) {
        return find_column(row, kStudent) && find_column(row, kPoints) && find_column(row, kReason);
    };
    const Table table =
        read_table(file, encoding, is_header, "the columns student, points and reason");
    const StudentLookup lookup(entrants);
    std::map<std::string, Override> overrides;
    std::map<std::string, Override> of_groups;
    for (size_t index = 0; index < table.rows.size(); ++index) {
        const auto cell = [&](const Row& headings) {
            const std::optional<size_t> column = find_column(table.header, headings);
            return column ? printable(table.rows[index][*column]) : "";
        };
        if (!is_one_of(cell({"format"}), {"", std::to_string(kOverridesFormat)})) {
            table.complain(index, "this release reads format 1 only");
        }
        const std::string student = cell(kStudent);
        const StudentLookup::Meant meant = lookup.find(student);
        StudentLookup::require_certain(meant, student, table, index);
        const std::optional<double> points = parse_cell_number(cell(kPoints));
        if (!points || *points < 0 || *points > 100000 || cell(kPoints).starts_with('+')) {
            table.complain(index, "points must be the whole new score, such as 27.5, not \"" +
                                      cell(kPoints) + "\"");
        }
        const Override override{*points, cell(kReason),
                                join({student, short_number(*points), cell(kReason)}, "\n")};
        for (const std::string& label : meant.labels) {
            if (!(meant.is_group ? of_groups : overrides).emplace(label, override).second) {
                table.complain(index, label + " already has an override");
            }
        }
    }
    // A member's own row comes before their group's.
    overrides.merge(of_groups);
    return overrides;
}

std::string submissions_meant(const std::string& decision, const Entrant& entrant,
                              const Record& record, const std::string& present) {
    if (const auto known = record.overrides.find(decision); known != record.overrides.end()) {
        return known->second;
    }
    const auto last = record.submissions.find(entrant.label);
    if (last == record.submissions.end()) {
        return present;
    }
    return last->second.empty() ? record.strays : last->second;
}

bool is_stale(const std::string& decision, const Entrant& entrant, const Record& record,
              const std::string& present) {
    const std::string meant = submissions_meant(decision, entrant, record, present);
    const Strings digests = split(present, ' ');
    return std::ranges::any_of(digests,
                               [&](const std::string& digest) { return !contains(meant, digest); });
}

}  // namespace rasterlab
