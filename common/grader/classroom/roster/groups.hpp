#pragma once

#include <map>
#include <set>

#include "common/grader/classroom/roster/roster.hpp"

namespace rasterlab {

using People = std::set<const RosterPerson*>;

/// The roster's groups.
class Groups {
public:
    explicit Groups(const Roster& roster);

    /// The members of the group that an entry is named after: 第3组, "Team 3" or Larks. Or nobody.
    People named(const std::string& entry) const;

    /// Nobody, if the person is in no group.
    People around(const RosterPerson& person) const;

private:
    std::map<std::string, People> by_name_;
    std::map<std::string, std::set<std::string>> names_by_key_;
};

/// The group's submission, as one member's.
Entrant members_share(Entrant work, const RosterPerson& member);

}  // namespace rasterlab
