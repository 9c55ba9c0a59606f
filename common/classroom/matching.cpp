#include "common/classroom/matching.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

using People = std::set<const RosterPerson*>;
using Index = std::map<std::string, People>;
using Words = std::vector<std::string>;

/// Splits at punctuation, and where ASCII meets Chinese: "2021001张三" is two words.
Words words_of(const std::string& name) {
    Words words = {""};
    bool was_wide = false;
    for (const char letter : lower_case(name)) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool is_wide = byte >= 0x80;
        const bool is_kept = is_wide || std::isalnum(byte) != 0;
        if (!is_kept || is_wide != std::exchange(was_wide, is_wide)) {
            words.emplace_back();
        }
        words.back().append(is_kept ? 1 : 0, letter);
    }
    std::erase(words, "");
    return words;
}

/// "Doe, Jane", "jane_doe" and "doejane" must meet, so a name is indexed from each of its words on.
Words spellings_of(const std::string& name) {
    Words words = words_of(shortened(name, 200));
    Words spellings;
    for (size_t i = 0; i < words.size(); ++i) {
        spellings.push_back(join(words, ""));
        std::rotate(words.begin(), words.begin() + 1, words.end());
    }
    return spellings;
}

People look_up(const Index& index, const Words& keys) {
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
};

Directory index_roster(const Roster& roster) {
    Directory directory;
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

People candidates_for(const Entrant& entrant, Platform platform, const Roster& roster,
                      const Directory& directory) {
    if (platform == roster.platform && platform != Platform::plain && !entrant.id.empty()) {
        return look_up(directory.by_platform_id, {plain_id(entrant.id)});
    }
    Words ids = {plain_id(entrant.email), plain_id(entrant.name)};
    Words name_words;
    for (const std::string& word : words_of(entrant.name)) {
        const bool has_digit = word.find_first_of("0123456789") != std::string::npos;
        // A short number is more likely a version than a student number.
        if (has_digit && word.size() > 3) {
            ids.push_back(plain_id(word));
        } else if (!has_digit) {
            name_words.push_back(word);
        }
    }
    const bool has_private_id = platform == Platform::canvas || platform == Platform::moodle;
    if (!has_private_id) {
        ids.push_back(plain_id(entrant.id));
    }
    People found = look_up(directory.by_any_id, ids);
    // A Chinese name is one word; a single Latin word could be anybody's first name.
    Words chinese_words = name_words;
    std::erase_if(chinese_words, [](const std::string& word) {
        return static_cast<unsigned char>(word[0]) < 0x80;
    });
    for (const Words& names :
         {Words{plain_name(entrant.name)}, Words{join(name_words, "")}, chinese_words}) {
        found = found.empty() ? look_up(directory.by_name, names) : found;
    }
    return found;
}

/// Letters, digits and any other script stay. Nothing else does, so it is safe in a path and a URL.
std::string folder_name(const std::string& label) {
    std::string name = shortened(label, 120);
    std::replace_if(
        name.begin(), name.end(),
        [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0 && byte != '-'; },
        '_');
    return name.empty() || name[0] == '-' ? "_" + name : name;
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

void match_roster(Download& download, const Roster& roster) {
    const Directory directory = index_roster(roster);
    std::map<const RosterPerson*, std::vector<Entrant*>> matched;
    for (Entrant& entrant : download.entrants) {
        const People found = candidates_for(entrant, download.platform, roster, directory);
        if (found.size() == 1) {
            matched[*found.begin()].push_back(&entrant);
        } else {
            entrant.concerns.push_back(
                say(found.empty() ? "attention.unmatched" : "attention.several_rows"));
        }
    }
    std::vector<Entrant> absent;
    for (const RosterPerson& person : roster.people) {
        const std::string id = person.ids.empty() ? "" : person.ids[0];
        const std::string name = person.name.empty() ? id : person.name;
        if (!matched.contains(&person)) {
            absent.push_back({.key = "roster\n" + id + "\n" + name,
                              .name = name,
                              .id = id,
                              .attempts = 0,
                              .roster_row = person.row});
            continue;
        }
        for (Entrant* entrant : matched[&person]) {
            entrant->roster_row = person.row;
            entrant->is_late = entrant->is_late || person.is_late;
            if (matched[&person].size() > 1) {
                entrant->concerns.push_back(say("attention.several_submissions"));
            } else {
                entrant->name = person.name.empty() ? entrant->name : person.name;
                entrant->id = entrant->id.empty() ? id : entrant->id;
            }
        }
    }
    download.entrants.insert(download.entrants.end(), absent.begin(), absent.end());
}

void name_entrants(std::vector<Entrant>& entrants) {
    std::map<std::string, int> namesakes;
    for (const Entrant& entrant : entrants) {
        ++namesakes[entrant.name];
    }
    std::stable_sort(entrants.begin(), entrants.end(), [](const Entrant& a, const Entrant& b) {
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
            entrant.concerns.push_back(say("attention.same_name"));
        }
        entrant.label = unused_name(label, " #", labels);
        entrant.folder = unused_name(folder_name(entrant.label), "_", folders);
    }
}

}  // namespace rasterlab
