#include "common/grader/classroom/downloads/matching.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <tuple>

#include "common/grader/classroom/messages.hpp"
#include "common/grader/classroom/roster/groups.hpp"
#include "common/grader/classroom/roster/names.hpp"
#include "common/grader/intake/file_kinds.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

using Index = std::map<std::string, People>;

People look_up(const Index& index, const Strings& keys) {
    People found;
    for (const std::string& key : keys) {
        if (const auto entry = index.find(key); entry != index.end() && !key.empty()) {
            found.insert(entry->second.begin(), entry->second.end());
        }
    }
    return found;
}

struct Directory {
    Index by_platform_id;
    Index by_any_id;
    Index by_name;
    Strings topic_words;
};

Directory index_roster(const Roster& roster, const Strings& topic_words) {
    Directory directory;
    directory.topic_words = topic_words;
    for (const RosterPerson& person : roster.people) {
        for (size_t i = 0; i < person.ids.size(); ++i) {
            // Canvas's and Moodle's own numbers mean nothing outside their downloads.
            const bool is_platforms = i == 0 && roster.platform != Platform::plain;
            (is_platforms ? directory.by_platform_id : directory.by_any_id)[plain_id(person.ids[i])]
                .insert(&person);
        }
        for (const std::string& spelling : spellings_of(person.name)) {
            directory.by_name[spelling].insert(&person);
        }
    }
    return directory;
}

/// Whose submission it is, or else why that is not certain.
struct Match {
    const RosterPerson* person = nullptr;
    Text concern = {};
};

size_t digits_in(const std::string& text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return std::isdigit(byte); });
}

/// A team's folder has the group's name and number, and that number may be some participant's too.
Match match_participant(const Entrant& entrant, const Roster& roster, const Directory& directory) {
    const People found = look_up(directory.by_platform_id, {plain_id(entrant.id)});
    const RosterPerson* person = found.empty() ? nullptr : *found.begin();
    if (person != nullptr && has_name(entrant.name, person->name)) {
        return {person};
    }
    if (person == nullptr) {
        return {nullptr, tell_staff("wait.unmatched")};
    }
    const std::string& identifier = roster.table.rows[person->row][roster.worksheet->identifier];
    const bool is_blind = (person->name.empty() && person->group.empty()) ||
                          plain_name(read_participant(identifier).word) == plain_name(entrant.name);
    return is_blind ? Match{person}
                    : Match{nullptr, tell_staff("wait.maybe_group",
                                                {entrant.id, person->name, entrant.name})};
}

Strings ids_in(const Entrant& entrant, Platform platform) {
    Strings ids = {plain_id(entrant.email), plain_id(entrant.name)};
    for (const std::string& word : words_of(entrant.name)) {
        // A short number is more likely a version than a student number.
        if (digits_in(word) > 0 && word.size() > 3) {
            ids.push_back(plain_id(word));
        }
    }
    if (platform != Platform::canvas && platform != Platform::moodle) {
        ids.push_back(plain_id(entrant.id));
    }
    return ids;
}

People people_named(const std::string& entry, const Directory& directory) {
    People found = look_up(directory.by_name, {plain_name(entry)});
    // A Chinese name is one word; a single Latin word could be anybody's first name.
    Strings chinese_words = personal_words(entry);
    const std::string whole = join(chinese_words, "");
    std::erase_if(chinese_words, [](const std::string& word) { return !is_chinese(word); });
    for (const Strings& names : {Strings{whole}, chinese_words}) {
        found = found.empty() ? look_up(directory.by_name, names) : found;
    }
    return found;
}

/// A number in the entry that looks like this person's ids, and so should have been one of them.
std::string rival_id(const Entrant& entrant, Platform platform, const RosterPerson& person) {
    constexpr size_t kFewestDigits = 5;
    Strings numbers = words_of(entrant.name);
    std::erase_if(numbers, [](const std::string& word) { return digits_in(word) < kFewestDigits; });
    if (platform == Platform::pattern || platform == Platform::gradescope) {
        numbers.push_back(entrant.id);
    }
    for (const std::string& number : numbers) {
        for (const std::string& id : person.ids) {
            const size_t own = digits_in(id);
            if (own > 0 && digits_in(number) > 0 && digits_in(number) + 1 >= own &&
                digits_in(number) <= own + 1) {
                return number;
            }
        }
    }
    return {};
}

std::string without_words(const std::string& entry, const Strings& unwanted) {
    Strings words = words_of(entry);
    const size_t dropped =
        std::erase_if(words, [&](const std::string& word) { return has(unwanted, word); });
    return dropped > 0 ? join(words, " ") : entry;
}

bool has_part_of(const std::string& entry, const std::string& name) {
    return std::ranges::any_of(
        words_of(name), [&](const std::string& word) { return contains(plain_name(entry), word); });
}

Match match_by_id_and_name(const Entrant& entrant, Platform platform, const Directory& directory) {
    const std::string entry = without_words(entrant.name, directory.topic_words);
    const People by_id = look_up(directory.by_any_id, ids_in(entrant, platform));
    const People by_name = people_named(entry, directory);
    const People& found = by_id.empty() ? by_name : by_id;
    if (found.size() != 1) {
        return {nullptr,
                found.empty() ? tell_staff("wait.unmatched") : tell_staff("wait.several_rows")};
    }
    const RosterPerson* person = *found.begin();
    if (by_id.empty()) {
        const std::string id = rival_id(entrant, platform, *person);
        return id.empty() ? Match{person}
                          : Match{nullptr, tell_staff("wait.unknown_id", {person->name, id})};
    }
    const bool names_another = std::ranges::any_of(by_name, [&](const RosterPerson* other) {
        return !has_name(other->name, person->name) || !has_name(person->name, other->name);
    });
    // A platform may know a student by a nickname, so any part of the name will do there.
    const bool is_typed = platform == Platform::plain || platform == Platform::pattern;
    const bool may_be_nickname = !is_typed && has_part_of(entry, person->name);
    if (names_another ||
        (entrant.name != entrant.id && !may_be_nickname && has_other_name(entry, person->name))) {
        return {nullptr, tell_staff("wait.other_name", {person->name})};
    }
    return {person};
}

Match match(const Entrant& entrant, Platform platform, const Roster& roster,
            const Directory& directory) {
    if (!entrant.doubt_of_owner.empty()) {
        return {nullptr, entrant.doubt_of_owner};
    }
    if (platform != roster.platform || platform == Platform::plain || entrant.id.empty()) {
        return match_by_id_and_name(entrant, platform, directory);
    }
    if (platform == Platform::moodle) {
        return match_participant(entrant, roster, directory);
    }
    const People found = look_up(directory.by_platform_id, {plain_id(entrant.id)});
    if (found.empty()) {
        return {nullptr, tell_staff("wait.unmatched")};
    }
    const People named = look_up(directory.by_name, {plain_name(entrant.name)});
    return named.empty() || named.contains(*found.begin())
               ? Match{*found.begin()}
               : Match{nullptr, tell_staff("wait.other_name", {(*found.begin())->name})};
}

/// The members of the group whose work it is, or nobody. `person` is the one that it matches.
People group_of(const Entrant& entrant, const RosterPerson* person, Platform platform,
                const Roster& roster, const Directory& directory, const Groups& groups) {
    People members = groups.named(entrant.name);
    if (person != nullptr) {
        // Canvas puts a group's name before the id of one of its members, and others before a name.
        return members.contains(person) &&
                       (platform != Platform::moodle || !has_name(entrant.name, person->name))
                   ? members
                   : People();
    }
    const People by_id = look_up(directory.by_any_id, ids_in(entrant, platform));
    const People by_name = people_named(entrant.name, directory);
    const People& listed = by_id.size() > 1 ? by_id : by_name;
    const bool are_namesakes = by_id.size() < 2 && !listed.empty() &&
                               std::ranges::all_of(listed, [&](const RosterPerson* one) {
                                   return one->name == (*listed.begin())->name;
                               });
    if (!members.empty() || listed.size() < 2 || are_namesakes) {
        return members;
    }
    members = groups.around(**listed.begin());
    const bool is_team = roster.has_teams ? std::includes(members.begin(), members.end(),
                                                          listed.begin(), listed.end())
                                          : members == listed;
    return is_team ? members : People();
}

/// Canvas spells a student's entry from their name, so one that has no part of it is a group's.
bool may_be_canvas_group(const Entrant& entrant, const RosterPerson& person) {
    return !plain_name(person.name).empty() && !entrant.name.starts_with("anon_") &&
           !has_part_of(entrant.name, person.name);
}

using Work = std::map<const RosterPerson*, std::vector<Entrant>>;

/// Where one member alone handed something in, it is the team's, or else may be.
void share_lone_submissions(const Roster& roster, const Groups& groups, Work& work,
                            std::map<const RosterPerson*, Text>& doubts) {
    People seen;
    for (const RosterPerson& person : roster.people) {
        const People members = seen.contains(&person) ? People() : groups.around(person);
        std::vector<Entrant> handed_in;
        for (const RosterPerson* member : members) {
            seen.insert(member);
            append(handed_in, work[member]);
        }
        for (const RosterPerson* member : members) {
            if (handed_in.size() == 1 && roster.has_teams) {
                work[member] = {members_share(handed_in[0], *member)};
            } else if (handed_in.size() == 1 || (roster.has_teams && !handed_in.empty())) {
                doubts[member] = roster.has_teams ? tell_staff("wait.group_has_several")
                                                  : tell_staff("wait.group_has_work");
            }
        }
    }
}

/// Only the roster can tell that 李四_修改版.zip replaces 2026002_李四.zip.
void keep_lone_revision(std::vector<Entrant>& handed_in, const RosterPerson& person) {
    const auto others =
        std::stable_partition(handed_in.begin(), handed_in.end(),
                              [](const Entrant& one) { return !one.revised_entry.empty(); });
    if (handed_in.size() != 2 || others != handed_in.begin() + 1 || !handed_in[0].group.empty() ||
        !handed_in[1].group.empty()) {
        return;
    }
    Entrant& revision = handed_in[0];
    const Entrant& earlier = handed_in[1];
    revision.attempts += earlier.attempts;
    revision.aliases.push_back(earlier.name);
    revision.concerns.push_back(
        tell_staff("attention.attempts", {revision.revised_entry, earlier.name}));
    // A write-up with an entry of its own was not replaced.
    std::ranges::copy_if(earlier.files, std::back_inserter(revision.files),
                         [&](const StoredFile& file) {
                             return is_for_marker(file.name) && has_name(file.name, person.name);
                         });
    handed_in.pop_back();
}

/// Without regard to letter case, because Windows drives have none.
std::string unused_name(const std::string& wanted, const std::string& separator,
                        std::set<std::string>& taken) {
    std::string name = wanted;
    for (int number = 2; !taken.insert(lower_case(name)).second; ++number) {
        name = wanted + separator + std::to_string(number);
    }
    return name;
}

}  // namespace

void match_roster(Download& download, const Roster& roster, const Strings& topic_words) {
    const Directory directory = index_roster(roster, topic_words);
    const Groups groups(roster);
    Work work;
    std::vector<Entrant> entrants;
    for (Entrant& entrant : download.entrants) {
        const auto [person, concern] = match(entrant, download.platform, roster, directory);
        const People members =
            group_of(entrant, person, download.platform, roster, directory, groups);
        entrant.entry.is_groups = !members.empty();
        for (const RosterPerson* member : members) {
            work[member].push_back(members_share(entrant, *member));
            work[member].back().aliases.push_back(entrant.name);
        }
        if (members.empty() && person == nullptr) {
            entrant.doubt_of_owner = concern;
            entrants.push_back(std::move(entrant));
        } else if (members.empty()) {
            entrant.may_be_groups = download.platform == Platform::canvas && !roster.has_teams &&
                                    may_be_canvas_group(entrant, *person);
            if (entrant.may_be_groups) {
                entrant.concerns.push_back(tell_staff("attention.canvas_group", {entrant.name}));
            }
            work[person].push_back(std::move(entrant));
        }
    }
    std::map<const RosterPerson*, Text> doubts;
    share_lone_submissions(roster, groups, work, doubts);
    for (const RosterPerson& person : roster.people) {
        const std::string id = person.ids.empty() ? "" : person.ids[0];
        const std::string name = person.name.empty() ? id : person.name;
        keep_lone_revision(work[&person], person);
        if (work[&person].empty() && !person.is_test_student) {
            entrants.push_back({.key = "roster\n" + id + "\n" + name,
                                .name = name,
                                .id = id,
                                .attempts = 0,
                                .roster_row = person.row,
                                .doubt_of_absence = doubts[&person],
                                .worksheet = person.worksheet});
        }
        for (Entrant& entrant : work[&person]) {
            entrant.roster_row = person.row;
            entrant.worksheet = person.worksheet;
            if (work[&person].size() == 1) {
                entrant.aliases.push_back(entrant.name);
                entrant.name = person.name.empty() ? entrant.name : person.name;
                entrant.id = entrant.id.empty() ? id : entrant.id;
            }
            entrants.push_back(std::move(entrant));
        }
    }
    download.entrants = std::move(entrants);
    std::stable_partition(download.entrants.begin(), download.entrants.end(),
                          [](const Entrant& one) { return one.attempts > 0; });
}

void name_entrants(std::vector<Entrant>& entrants) {
    std::map<std::string, int> namesakes;
    for (const Entrant& entrant : entrants) {
        ++namesakes[entrant.name];
    }
    std::ranges::stable_sort(entrants, [](const Entrant& a, const Entrant& b) {
        return std::tuple(lower_case(a.name), a.id, a.key) <
               std::tuple(lower_case(b.name), b.id, b.key);
    });
    std::set<std::string> labels;
    std::set<std::string> folders;
    for (Entrant& entrant : entrants) {
        std::string label = entrant.name.empty() ? entrant.id : entrant.name;
        if (namesakes[entrant.name] > 1 && !entrant.name.empty()) {
            label += " (" + printable(entrant.id.empty() ? entrant.key : entrant.id) + ")";
        }
        if (namesakes[entrant.name] > 1 && entrant.id.empty()) {
            entrant.concerns.push_back(tell_staff("attention.same_name"));
        }
        entrant.label = unused_name(label, " #", labels);
        entrant.folder = unused_name(safe_file_name(entrant.label), "_", folders);
    }
}

}  // namespace rasterlab
