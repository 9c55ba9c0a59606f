#include "common/grader/classroom/roster/groups.hpp"

#include "common/grader/base/regex.hpp"
#include "common/grader/classroom/messages.hpp"
#include "common/grader/classroom/roster/names.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// The same for 第3组, "Group 3" and a roster's plain 3.
std::string group_key(const std::string& name) {
    static const auto filler = regex_of("^(?:第|小组|组|group|team|gruppe)|(?:小组|组)$");
    return std::regex_replace(plain_name(name), filler, "");
}

}  // namespace

Groups::Groups(const Roster& roster) {
    for (const RosterPerson& person : roster.people) {
        if (!plain_name(person.group).empty()) {
            by_name_[plain_name(person.group)].insert(&person);
            names_by_key_[group_key(person.group)].insert(plain_name(person.group));
        }
    }
}

People Groups::named(const std::string& entry) const {
    if (const auto exact = by_name_.find(plain_name(entry)); exact != by_name_.end()) {
        return exact->second;
    }
    // Its members' names may follow. A bare number or letter before them could be anything.
    const std::string first = split(entry, '_')[0];
    const auto names = names_by_key_.find(group_key(first));
    const bool is_plain = group_key(first) != plain_name(first) || group_key(first).size() > 3;
    return is_plain && names != names_by_key_.end() && names->second.size() == 1
               ? by_name_.at(*names->second.begin())
               : People();
}

People Groups::around(const RosterPerson& person) const {
    const auto group = by_name_.find(plain_name(person.group));
    return group == by_name_.end() ? People() : group->second;
}

Entrant members_share(Entrant work, const RosterPerson& member) {
    work.id = member.ids.empty() ? "" : member.ids[0];
    work.key += "\n" + work.id + "\n" + member.name;
    work.name = member.name.empty() ? work.id : member.name;
    work.group = member.group;
    work.notes.push_back({"group", tell_staff("note.group", {member.group})});
    return work;
}

}  // namespace rasterlab
