#include "common/grader/classroom/gradebook/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/grader/classroom/messages.hpp"
#include "common/grader/classroom/roster/table.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

template <typename Value>
std::optional<Value> value_at(const std::map<std::string, Value>& values, const std::string& key) {
    return values.contains(key) ? std::optional(values.at(key)) : std::nullopt;
}

Strings changed_marks(const Standing& then, const Standing& now) {
    std::set<std::string> headings;
    for (const auto& [one, other] : {std::pair(&then, &now), {&now, &then}}) {
        for (const auto& [heading, value] : one->marks) {
            if (value_at(other->marks, heading) != value) {
                headings.insert(heading);
            }
        }
    }
    return {headings.begin(), headings.end()};
}

/// Each input that changed, if the part of the score that it decides changed too.
std::vector<Text> reasons_for(const Record& before, const Standing& then, const Record& after,
                              const Standing& now, bool is_new_work) {
    std::vector<Text> reasons;
    const Strings marks = changed_marks(then, now);
    if (now.marks.contains("override")) {
        return {tell_staff("why.mark", {std::string("override")})};
    }
    const auto add_if = [&](bool holds, const Text& reason) {
        reasons.insert(reasons.end(), holds ? 1 : 0, reason);
    };
    const bool is_other_code =
        is_new_work || value_at(then.marks, "file") != value_at(now.marks, "file");
    add_if(is_new_work, tell_staff("why.submission"));
    add_if((before.rubric != after.rubric &&
            (then.automatic != now.automatic || then.marks.contains("override"))) ||
               (before.late_policy != after.late_policy && !(then.lateness + now.lateness).empty()),
           tell_staff("why.rubric"));
    add_if(!marks.empty(), tell_staff("why.mark", {join(marks, ", ")}));
    add_if(before.grader != after.grader && !is_other_code &&
               (reasons.empty() ? then.lateness == now.lateness : then.verdict != now.verdict),
           tell_staff("why.grader"));
    add_if(reasons.empty(),
           then.lateness != now.lateness ? tell_staff("why.time") : tell_staff("why.again"));
    return reasons;
}

/// `old` is their label in the earlier run.
Text why_it_moved(const Record& before, const std::string& old, const Record& after,
                  const std::string& label) {
    const std::string& work = after.submissions.at(label);
    const std::optional<std::string> old_work = value_at(before.submissions, old);
    const Standing& now = after.standings.at(label);
    if (!old_work && !before.scores.contains(old)) {
        return work.empty() ? tell_staff("why.roster") : tell_staff("why.submission");
    }
    const bool is_new_work = old_work && old_work != work;
    if (is_new_work && work.empty()) {
        return tell_staff("why.withdrawn");
    }
    if (!before.standings.contains(old)) {
        const Strings marks = changed_marks({}, now);
        if (is_new_work) {
            return tell_staff("why.submission");
        }
        return !marks.empty() ? tell_staff("why.mark", {join(marks, ", ")})
                              : tell_staff("why.unrecorded");
    }
    Text why;
    for (const Text& reason :
         reasons_for(before, before.standings.at(old), after, now, is_new_work)) {
        why = why.empty() ? reason : why + Text("; ", "；") + reason;
    }
    return why;
}

/// 0 if there is none.
int newest_in_history(const fs::path& out) {
    double newest = 0;
    std::error_code is_first;
    for (const fs::directory_entry& entry : fs::directory_iterator(out / "history", is_first)) {
        newest = std::max(newest, parse_number(entry.path().filename().string()).value_or(0));
    }
    return static_cast<int>(std::min(newest, 1e6));
}

FileSet tables_in(const fs::path& folder, const std::set<std::string>& names) {
    FileSet tables;
    for (const std::string& name : names) {
        if (fs::exists(folder / name)) {
            tables[name] = read_file(folder / name);
        }
    }
    return tables;
}

}  // namespace

std::vector<Change> changes_between(const Record& before, const Record& after) {
    if (before.submissions.empty() && before.scores.empty()) {
        return {};
    }
    std::map<std::string, std::string> old_labels;
    for (const auto& [label, standing] : before.standings) {
        old_labels[standing.key] = label;
    }
    std::vector<Change> changes;
    std::map<std::string, double> gone = before.scores;
    for (const auto& [label, standing] : after.standings) {
        const std::string old = value_at(old_labels, standing.key).value_or(label);
        gone.erase(old);
        if (value_at(before.scores, old) != value_at(after.scores, label)) {
            changes.push_back({label, value_at(before.scores, old), value_at(after.scores, label),
                               why_it_moved(before, old, after, label)});
        }
    }
    for (const auto& [label, score] : gone) {
        changes.push_back({label, score, {}, tell_staff("why.withdrawn")});
    }
    return changes;
}

std::string changes_csv(const std::vector<Change>& changes, Language language) {
    const auto cell = [](const std::optional<double>& score) {
        return score ? short_number(*score) : "";
    };
    std::vector<Row> rows = {{"student", "before", "after", "why"}};
    for (const Change& change : changes) {
        rows.push_back(
            {change.student, cell(change.before), cell(change.after), change.why.in(language)});
    }
    return "\xEF\xBB\xBF" + csv_text(rows);
}

FileSet history_for(const fs::path& out, const FileSet& tables) {
    FileSet added;
    const auto add = [&](int number, const FileSet& files) {
        for (const auto& [name, bytes] : files) {
            added[fmt::format("history/{:03}/{}", number, name)] = bytes;
        }
    };
    int newest = newest_in_history(out);
    std::set<std::string> names;
    for (const auto& [name, bytes] : tables) {
        names.insert(name);
    }
    const FileSet last = newest > 0 ? tables_in(out / fmt::format("history/{:03}", newest), names)
                                    : tables_in(out, {"grades.csv", kChangesFile, "canvas.csv",
                                                      "moodle.csv", "gradebook.csv"});
    // The folder of a release that kept no history still has its last run's tables.
    if (newest == 0 && last.contains("grades.csv")) {
        add(++newest, last);
    }
    // The changes alone are no news: a second run of the same command empties them.
    const auto is_news = [&](const auto& table) {
        return table.first != kChangesFile && value_at(last, table.first) != table.second;
    };
    if (newest == 0 || std::ranges::any_of(tables, is_news)) {
        add(newest + 1, tables);
    }
    return added;
}

}  // namespace rasterlab
