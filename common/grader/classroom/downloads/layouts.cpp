#include "common/grader/classroom/downloads/layouts.hpp"

#include <map>

#include "common/grader/base/regex.hpp"
#include "common/grader/classroom/roster/names.hpp"
#include "common/grader/intake/assignment_number.hpp"
#include "common/grader/intake/file_kinds.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

constexpr auto kAnyCase = std::regex::ECMAScript | std::regex::icase;

std::string file_name(const std::string& entry) {
    return entry.ends_with('/') ? "" : entry;
}

/// What a part of a pattern matches, between these two characters of the pattern.
std::string group_for(const std::string& part, char before, char after) {
    if (part == "id") {
        // With no separator, only its digits tell an id from a name.
        return before == '}'  ? "(\\d[A-Za-z0-9]*)"
               : after == '{' ? "([A-Za-z]*\\d+)"
                              : "([A-Za-z0-9]+)";
    }
    if (after != '*') {
        return "(.+?)";
    }
    // Nothing says where it ends, so it runs to the separator that it started with, or to the end.
    return before == '_' || before == '-' ? std::string("([^") + before + "]+)" : "(.+)";
}

}  // namespace

std::string bare_name(const std::string& entry) {
    if (entry.ends_with('/')) {
        return entry.substr(0, entry.size() - 1);
    }
    return stem_of(entry).empty() ? entry : stem_of(entry);
}

std::optional<EntryName> read_canvas_name(const std::string& entry) {
    static const auto anonymous = regex_of("(late_)?anon_([^_]+)_(\\d+)_(.+)", kAnyCase);
    // Canvas lowers the name and drops its punctuation, which tells it from a student's own naming.
    static const auto named =
        regex_of("([^A-Z .-]*?)(_LATE|_late)?_(\\d+)_(?:(\\d+)_(.+)|((?:text|link)\\.html))");
    std::smatch match;
    if (std::regex_match(entry, match, anonymous)) {
        return EntryName{match[2], "anon_" + match.str(2), match[2], match[4],
                         {},       match[1].matched,       match[3]};
    }
    if (std::regex_match(entry, match, named)) {
        return EntryName{match[3], match[1],         match[3], match.str(5) + match.str(6),
                         {},       match[2].matched, match[4]};
    }
    return std::nullopt;
}

std::optional<EntryName> read_moodle_name(const std::string& entry) {
    static const auto pattern =
        regex_of("(.*?)_(\\d+)_assignsubmission_(?:file|onlinetext)_?/?(.*)");
    std::smatch match;
    if (!std::regex_match(entry, match, pattern)) {
        return std::nullopt;
    }
    return EntryName{match[2], match[1], match[2], match[3]};
}

std::optional<EntryName> read_blackboard_name(const std::string& entry) {
    static const auto pattern = regex_of("(.+?)_attempt_(\\d{4}(?:-\\d\\d){5})(?:_(.+)|\\.txt)");
    std::smatch match;
    if (!std::regex_match(entry, match, pattern)) {
        return std::nullopt;
    }
    // Titles and usernames may both hold underscores, so they are told apart later, class-wide.
    return EntryName{.key = match[1],
                     .name = match[1],
                     .file = match[3].matched ? match[3] : entry,
                     .attempt = match[2],
                     .is_receipt = !match[3].matched};
}

std::optional<EntryName> read_gradescope_name(const std::string& entry) {
    static const auto pattern = regex_of("submission_\\d+/");
    return std::regex_match(entry, pattern)
               ? std::optional(EntryName{bare_name(entry), bare_name(entry)})
               : std::nullopt;
}

EntryName read_plain_name(const std::string& entry) {
    static const auto ending = regex_of(
        std::string("(.+?)(?:[-_ ]+(?:homework|assignment|hw|pa)|[-_ ]*作业)[-_ ]*(?:\\d\\d?|") +
            kChineseDigit + ")",
        kAnyCase);
    const std::string name = bare_name(entry);
    std::smatch match;
    return {entry, std::regex_match(name, match, ending) ? match[1] : name, {}, file_name(entry)};
}

NameReader pattern_reader(const std::string& pattern) {
    std::string expression;
    std::map<std::string, size_t> groups;
    for (size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] != '{') {
            const bool is_special = contains("\\^$.|?+()[]}", {&pattern[i], 1});
            const char* anything = pattern[i + 1] == '{' ? ".*?" : ".*";
            expression +=
                pattern[i] == '*' ? anything : (is_special ? "\\" : "") + pattern.substr(i, 1);
            continue;
        }
        const std::string part = pattern.substr(i + 1, pattern.find('}', i) - i - 1);
        if (!is_one_of(part, {"name", "id", "attempt"}) ||
            !groups.emplace(part, groups.size() + 1).second) {
            throw UsageError("--pattern knows {name}, {id} and {attempt}, once each, and not {" +
                             part + "}");
        }
        const char before = i > 0 ? pattern[i - 1] : '\0';
        i += part.size() + 1;
        expression += group_for(part, before, i + 1 < pattern.size() ? pattern[i + 1] : '\0');
    }
    if (!groups.contains("name") && !groups.contains("id")) {
        throw UsageError("--pattern needs {name} or {id}, as in \"{id}_{name}_*\"");
    }
    // Backtracking through several wildcards could take hours over one long name.
    const std::regex compiled = regex_of(expression, kAnyCase | std::regex_constants::__polynomial);
    return [groups, compiled](const std::string& entry) -> std::optional<EntryName> {
        const std::string name = bare_name(entry);
        std::smatch match;
        if (!std::regex_match(name, match, compiled) && !std::regex_match(entry, match, compiled)) {
            return std::nullopt;
        }
        const auto part = [&](const char* group) {
            return groups.contains(group) ? match.str(groups.at(group)) : "";
        };
        const std::string person =
            groups.contains("name") ? read_plain_name(part("name") + "/").name : part("id");
        // One id with two names is two people, one of whom mistyped it.
        const std::string key = groups.size() - groups.count("attempt") == 2
                                    ? part("id") + " " + plain_name(person)
                                    : person;
        return EntryName{key, person, part("id"), file_name(entry), part("attempt")};
    };
}

}  // namespace rasterlab
