#pragma once

#include <map>
#include <set>

#include "common/grader/classroom/roster/entrant.hpp"

namespace rasterlab {

/// Finds whom a cell of a person's table means.
class StudentLookup {
public:
    explicit StudentLookup(const std::vector<Entrant>& entrants);

    struct Meant {
        /// Several are a doubt, unless they are a group's.
        std::set<std::string> labels;
        bool is_group = false;
    };

    /// By the most exact reading that fits anyone: a label, an id, a name, a group or an entry.
    Meant find(const std::string& cell) const;

    /// Throws UsageError, with that row, unless `meant` is one student or one group.
    static void require_certain(const Meant& meant, const std::string& cell, const Table& table,
                                size_t row);

private:
    using Index = std::map<std::string, std::set<std::string>>;
    Index by_label_;
    Index by_id_;
    Index by_name_;
    Index by_group_;
    Index by_alias_;
};

}  // namespace rasterlab
