#include "common/classroom/overrides.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <set>

#include "common/classroom/names.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

const Row kStudent = {"student", "name", "id", "学生", "姓名", "学号"};
const Row kPoints = {"points", "score", "分数", "得分"};
const Row kReason = {"reason", "原因", "理由"};

/// The labels of those whom the cell may mean, by the most exact reading that fits anyone.
std::vector<std::string> labels_meant(const std::string& cell,
                                      const std::vector<Entrant>& entrants) {
    const std::string id = plain_id(cell);
    const std::string name = plain_name(cell);
    const std::vector<std::function<bool(const Entrant&)>> readings = {
        [&](const Entrant& e) { return e.label == cell || "'" + e.label == cell; },
        [&](const Entrant& e) { return plain_id(e.id) == id || e.key == cell; },
        [&](const Entrant& e) {
            return plain_name(e.name) == name || plain_name(e.label) == name;
        }};
    std::vector<std::string> labels;
    for (size_t reading = 0; reading < readings.size() && labels.empty() && !cell.empty();
         ++reading) {
        for (const Entrant& entrant : entrants) {
            if (readings[reading](entrant)) {
                labels.push_back(entrant.label);
            }
        }
    }
    return labels;
}

}  // namespace

std::map<std::string, Override> read_overrides(const fs::path& file, const TableEncoding& encoding,
                                               const std::vector<Entrant>& entrants) {
    const auto is_header = [](const Row& row, const Row& /*next*/) {
        return find_column(row, kStudent) && find_column(row, kPoints) && find_column(row, kReason);
    };
    const Table table =
        read_table(file, encoding, is_header, "the columns student, points and reason");
    std::map<std::string, Override> overrides;
    for (size_t index = 0; index < table.rows.size(); ++index) {
        const auto cell = [&](const Row& headings) {
            const std::optional<size_t> column = find_column(table.header, headings);
            return column ? printable(table.rows[index][*column]) : "";
        };
        if (!is_one_of(cell({"format"}), {"", std::to_string(kOverridesFormat)})) {
            table.complain(index, "this release reads format 1 only");
        }
        const std::string student = cell(kStudent);
        const std::vector<std::string> labels = labels_meant(student, entrants);
        if (labels.size() != 1) {
            table.complain(index, labels.empty()
                                      ? "no student is called \"" + student +
                                            "\". Use a name or id from grades.csv"
                                      : "\"" + student + "\" could be " + join(labels, " or "));
        }
        const std::optional<double> points = parse_cell_number(cell(kPoints));
        if (!points || *points < 0 || *points > 100000 || cell(kPoints).starts_with('+')) {
            table.complain(index, "points must be the whole new score, such as 27.5, not \"" +
                                      cell(kPoints) + "\"");
        }
        if (!overrides
                 .emplace(labels[0],
                          Override{*points, cell(kReason),
                                   join({student, short_number(*points), cell(kReason)}, "\n")})
                 .second) {
            table.complain(index, labels[0] + " already has an override");
        }
    }
    return overrides;
}

std::string submissions_meant(const Override& override, const Entrant& entrant,
                              const Record& record, const std::string& present) {
    if (const auto known = record.overrides.find(override.row); known != record.overrides.end()) {
        return known->second;
    }
    const auto last = record.submissions.find(entrant.label);
    if (last == record.submissions.end()) {
        return present;
    }
    return last->second.empty() ? record.strays : last->second;
}

bool is_stale(const Override& override, const Entrant& entrant, const Record& record,
              const std::string& present) {
    const std::string meant = submissions_meant(override, entrant, record, present);
    const std::vector<std::string> digests = split(present, ' ');
    return std::any_of(digests.begin(), digests.end(),
                       [&](const std::string& digest) { return !contains(meant, digest); });
}

}  // namespace rasterlab
