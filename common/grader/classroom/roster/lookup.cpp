#include "common/grader/classroom/roster/lookup.hpp"

#include "common/grader/classroom/roster/names.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {

StudentLookup::StudentLookup(const std::vector<Entrant>& entrants) {
    for (const Entrant& entrant : entrants) {
        const std::string& label = entrant.label;
        by_label_[label].insert(label);
        // As a spreadsheet was given it, if it looks like a formula.
        by_label_["'" + label].insert(label);
        by_id_[plain_id(entrant.id)].insert(label);
        by_id_[plain_id(entrant.key)].insert(label);
        by_name_[plain_name(entrant.name)].insert(label);
        by_name_[plain_name(label)].insert(label);
        by_group_[plain_name(entrant.group)].insert(label);
        for (const std::string& alias : entrant.aliases) {
            (entrant.group.empty() ? by_alias_ : by_group_)[plain_name(alias)].insert(label);
        }
    }
}

StudentLookup::Meant StudentLookup::find(const std::string& cell) const {
    const std::string name = plain_name(cell);
    for (const auto& [index, key] : {std::pair(&by_label_, cell),
                                     {&by_id_, plain_id(cell)},
                                     {&by_name_, name},
                                     {&by_group_, name},
                                     {&by_alias_, name}}) {
        if (const auto found = index->find(key); found != index->end() && !key.empty()) {
            return {found->second, index == &by_group_};
        }
    }
    return {};
}

void StudentLookup::require_certain(const Meant& meant, const std::string& cell, const Table& table,
                                    size_t row) {
    if (meant.labels.empty()) {
        table.complain(row,
                       "no student is called \"" + cell + "\". Use a name or id from grades.csv");
    }
    if (meant.labels.size() > 1 && !meant.is_group) {
        table.complain(row, "\"" + cell + "\" could be " +
                                join({meant.labels.begin(), meant.labels.end()}, " or "));
    }
}

}  // namespace rasterlab
