#include "common/grader/scoring/rubric.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cmath>

#include "common/grader/base/encodings.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr std::uintmax_t kMaxRubricBytes = 1U << 20U;

/// A key and its value. Mistakes are reported at the key, because an empty value has no line.
struct Setting {
    std::string name;
    YAML::Mark mark;
    YAML::Node value;
};

[[noreturn]] void complain(const YAML::Mark& mark, const std::string& problem) {
    throw YAML::Exception(mark, problem);
}

std::string known_name(const YAML::Node& node, const std::string& kind, const Strings& known) {
    std::string name = lower_case(node.IsScalar() ? node.Scalar() : "");
    if (std::ranges::find(known, name) == known.end()) {
        complain(node.Mark(),
                 fmt::format("\"{}\" is not {}. Choose from: {}", name, kind, join(known, ", ")));
    }
    return name;
}

std::vector<Setting> settings_of(const Setting& parent, const std::string& kind,
                                 const Strings& known) {
    if (!parent.value.IsMap() && !parent.value.IsNull()) {
        complain(parent.mark, parent.name + " needs lines of the form \"name: value\"");
    }
    std::vector<Setting> settings;
    std::set<std::string> seen;
    for (const auto& entry : parent.value) {
        settings.push_back(
            {known_name(entry.first, kind, known), entry.first.Mark(), entry.second});
        if (!seen.insert(settings.back().name).second) {
            complain(entry.first.Mark(), settings.back().name + " is set twice");
        }
    }
    return settings;
}

double number_of(const Setting& setting, double most) {
    const std::string text = setting.value.IsScalar() ? setting.value.Scalar() : "";
    const bool is_percentage = contains(setting.name, "percent") && text.ends_with('%');
    const std::optional<double> number =
        parse_number(text.substr(0, text.size() - (is_percentage ? 1 : 0)));
    if (!number || *number < 0 || *number > most) {
        complain(setting.mark,
                 fmt::format("{} needs a number from 0 to {:.0f}, with a point as the "
                             "decimal mark, not \"{}\"",
                             setting.name, most, text));
    }
    return *number;
}

std::uint32_t whole_number_of(const Setting& setting, double most = UINT32_MAX) {
    const double number = number_of(setting, most);
    if (number != std::floor(number)) {
        complain(setting.mark, setting.name + " needs a whole number");
    }
    return static_cast<std::uint32_t>(number);
}

std::set<std::string> list_of(const Setting& setting, const std::string& kind,
                              const Strings& known) {
    if (setting.value.IsMap()) {
        complain(setting.mark, setting.name + " needs a list, such as [" + known.at(0) + "]");
    }
    std::set<std::string> names;
    if (setting.value.IsScalar()) {
        names.insert(known_name(setting.value, kind, known));
    }
    for (const YAML::Node& name : setting.value) {
        names.insert(known_name(name, kind, known));
    }
    return names;
}

std::optional<Moment> deadline_of(const Setting& setting) {
    const auto deadline = parse_moment(setting.value.IsScalar() ? setting.value.Scalar() : "");
    if (!deadline && !setting.value.IsNull()) {
        complain(
            setting.mark,
            "deadline needs a date that can be read only one way, such as 2026-03-01 23:59 +08:00");
    }
    return deadline;
}

bool switch_of(const Setting& setting) {
    bool is_on = false;
    const YAML::Node word(lower_case(setting.value.IsScalar() ? setting.value.Scalar() : ""));
    if (!YAML::convert<bool>::decode(word, is_on)) {
        complain(setting.mark, setting.name + " needs true or false");
    }
    return is_on;
}

std::set<std::string> convention_of(const Setting& setting, const Strings& choices) {
    if (choices == Strings{"false", "true"}) {
        return {switch_of(setting) ? "true" : "false"};
    }
    std::set<std::string> chosen = list_of(setting, "a choice of " + setting.name, choices);
    if (chosen.empty()) {
        complain(setting.mark, setting.name + " needs at least one of: " + join(choices, ", "));
    }
    return chosen;
}

std::optional<LatePolicy> late_policy_of(const Setting& setting) {
    std::optional<LatePolicy> policy;
    for (const Setting& part :
         settings_of(setting, "a part of late", {"percent_per_day", "grace_minutes", "max_days"})) {
        policy = policy.value_or(LatePolicy());
        if (part.name == "percent_per_day") {
            policy->percent_per_day = number_of(part, 100);
            if (const double percent = policy->percent_per_day;
                percent > 0 && percent < 1 && !contains(part.value.Scalar(), "%")) {
                complain(
                    part.mark,
                    fmt::format("percent_per_day could mean {}% or {}%. Write it with its % sign",
                                short_number(percent), short_number(percent * 100)));
            }
        } else if (part.name == "grace_minutes") {
            policy->grace_minutes = whole_number_of(part, 100000);
        } else {
            policy->max_days = static_cast<int>(whole_number_of(part, 1000));
        }
    }
    return policy;
}

/// Each becomes a column of the marks and of the grades, so its name must be no other column's.
std::vector<std::pair<std::string, double>> items_by_hand(const Assignment& assignment,
                                                          const Setting& setting) {
    constexpr size_t kMostItems = 50;
    if ((!setting.value.IsMap() && !setting.value.IsNull()) || setting.value.size() > kMostItems) {
        complain(setting.mark,
                 "by_hand needs up to 50 items with their points, as in {write_up: 5}");
    }
    std::set<std::string> taken = {"student",   "id",     "name",    "adjust",   "extension",
                                   "submitted", "file",   "comment", "format",   "score",
                                   "maxscore",  "status", "late",    "findings", "override",
                                   "attention", "report", "checked", "gradebook"};
    for (const RubricItem& item : assignment.items) {
        taken.insert(plain_heading(item.id));
    }
    std::vector<std::pair<std::string, double>> items;
    for (const auto& entry : setting.value) {
        const std::string name = printable(entry.first.IsScalar() ? entry.first.Scalar() : "");
        const bool starts_well = !name.empty() && (static_cast<unsigned char>(name[0]) > 0x7f ||
                                                   std::isalnum(name[0]) != 0);
        if (!starts_well || name.size() > 100 || contains(name, ":")) {
            complain(entry.first.Mark(),
                     "an item of by_hand needs a short name of its own, a colon, a space and its "
                     "points. \"" +
                         name + "\" will not do");
        }
        if (!taken.insert(plain_heading(name)).second) {
            complain(entry.first.Mark(),
                     "\"" + name +
                         "\" already heads a column of grades.csv or marks.csv. Give the item "
                         "another name, such as write_up");
        }
        items.emplace_back(name, number_of({name, entry.first.Mark(), entry.second}, 10000));
    }
    return items;
}

void apply(const Assignment& assignment, const Setting& setting, Rubric& rubric) {
    if (setting.name == "format") {
        if (const std::uint32_t format = whole_number_of(setting);
            format < 1 || format > kRubricFormat) {
            complain(setting.mark,
                     fmt::format("this release reads formats 1 to {} only", kRubricFormat));
        }
    } else if (setting.name == "points") {
        Strings ids;
        for (const RubricItem& item : assignment.items) {
            ids.push_back(item.id);
        }
        for (const Setting& item : settings_of(setting, "a rubric item", ids)) {
            rubric.points[item.name] = number_of(item, 10000);
        }
    } else if (setting.name == "note_penalties") {
        for (const Setting& note : settings_of(setting, "a note", assignment.chargeable_notes)) {
            rubric.note_penalties[note.name] = number_of(note, 10000);
        }
    } else if (setting.name == "waive") {
        rubric.waived = list_of(setting, "a finding", assignment.finding_ids);
    } else if (setting.name == "slip_share") {
        rubric.slip_share = number_of(setting, 1);
    } else if (setting.name == "late_penalty_percent") {
        rubric.late_penalty_percent = number_of(setting, 100);
    } else if (setting.name == "hints") {
        rubric.hints =
            hints_named(lower_case(setting.value.IsScalar() ? setting.value.Scalar() : ""));
        if (!rubric.hints) {
            complain(setting.mark, "hints needs one of: " + join(kHintNames, ", "));
        }
    } else if (setting.name == "deadline") {
        rubric.deadline = deadline_of(setting);
    } else if (setting.name == "late") {
        rubric.late = late_policy_of(setting);
    } else if (setting.name == "by_hand") {
        rubric.by_hand = items_by_hand(assignment, setting);
    } else if (setting.name == "bonus") {
        rubric.has_bonus = switch_of(setting);
    } else if (setting.name == "seed") {
        rubric.seed = whole_number_of(setting);
    } else {
        rubric.conventions[setting.name] =
            convention_of(setting, assignment.conventions.at(setting.name));
    }
    if (rubric.late_penalty_percent > 0 && rubric.late && rubric.late->percent_per_day > 0) {
        complain(setting.mark, "late_penalty_percent and percent_per_day are both set. Keep one");
    }
}

void apply_file(const Assignment& assignment, const fs::path& file, Rubric& rubric) {
    if (fs::is_regular_file(file) && fs::file_size(file) > kMaxRubricBytes) {
        throw UsageError(file.string() + " is larger than a rubric's limit of 1 MiB");
    }
    const std::string text = source_text(read_file(file));
    try {
        Strings keys = {"format",     "points",   "by_hand",        "bonus",
                        "slip_share", "waive",    "note_penalties", "late_penalty_percent",
                        "late",       "deadline", "seed",           "hints"};
        for (const auto& [key, choices] : assignment.conventions) {
            keys.push_back(key);
        }
        const YAML::Node root = YAML::Load(text);
        for (const Setting& setting :
             settings_of({"a rubric", root.Mark(), root}, "a setting", keys)) {
            apply(assignment, setting, rubric);
        }
    } catch (const YAML::Exception& error) {
        const bool has_odd_spaces =
            contains(text, "\t") || contains(text, "\u00a0") || contains(text, "\u3000");
        throw UsageError(fmt::format(
            "{}, line {}: {}{}", file.string(), error.mark.line + 1, error.msg,
            has_odd_spaces ? ". The file has tabs or special spaces, and YAML needs plain ones"
                           : ""));
    }
}

}  // namespace

Rubric load_rubric(const Assignment& assignment, const fs::path& file) {
    Rubric rubric;
    apply_file(assignment, assignment.default_rubric(), rubric);
    for (const RubricItem& item : assignment.items) {
        if (!rubric.points.contains(item.id)) {
            throw GraderError(assignment.default_rubric().string() + " has no points for " +
                              item.id);
        }
    }
    if (!file.empty()) {
        apply_file(assignment, file, rubric);
    }
    return rubric;
}

std::string meaning_of_points(const Rubric& rubric) {
    return fmt::format("{} {} {} {} {} {} {}", rubric.points, rubric.slip_share, rubric.waived,
                       rubric.note_penalties, rubric.has_bonus, rubric.conventions, rubric.seed);
}

std::string meaning_of_late_policy(const Rubric& rubric) {
    const LatePolicy late = rubric.late.value_or(LatePolicy());
    return fmt::format("{} {} {} {} {} {}", rubric.late_penalty_percent, rubric.late.has_value(),
                       late.percent_per_day, late.grace_minutes, late.max_days.value_or(-1),
                       rubric.deadline.value_or(Moment()).in_utc().time_since_epoch().count());
}

}  // namespace rasterlab
