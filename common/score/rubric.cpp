#include "common/score/rubric.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

using Names = std::vector<std::string>;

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

std::string known_name(const YAML::Node& node, const std::string& kind, const Names& known) {
    std::string name = lower_case(node.IsScalar() ? node.Scalar() : "");
    if (std::find(known.begin(), known.end(), name) == known.end()) {
        complain(node.Mark(),
                 fmt::format("\"{}\" is not {}. Choose from: {}", name, kind, join(known, ", ")));
    }
    return name;
}

std::vector<Setting> settings_of(const Setting& parent, const std::string& kind,
                                 const Names& known) {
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
    const bool is_percentage = setting.name.ends_with("_percent") && text.ends_with('%');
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

std::uint32_t whole_number_of(const Setting& setting) {
    const double number = number_of(setting, UINT32_MAX);
    if (number != std::floor(number)) {
        complain(setting.mark, setting.name + " needs a whole number");
    }
    return static_cast<std::uint32_t>(number);
}

std::set<std::string> waivers_of(const Setting& setting, const Names& findings) {
    if (setting.value.IsMap()) {
        complain(setting.mark, "waive needs a list, such as [" + findings.at(0) + "]");
    }
    std::set<std::string> waived;
    if (setting.value.IsScalar()) {
        waived.insert(known_name(setting.value, "a finding", findings));
    }
    for (const YAML::Node& id : setting.value) {
        waived.insert(known_name(id, "a finding", findings));
    }
    return waived;
}

std::optional<Moment> deadline_of(const Setting& setting) {
    const auto deadline = parse_moment(setting.value.IsScalar() ? setting.value.Scalar() : "");
    if (!deadline && !setting.value.IsNull()) {
        complain(setting.mark,
                 "deadline needs a date with the year first, such as 2026-03-01 23:59 +08:00");
    }
    return deadline;
}

void apply(const Assignment& assignment, const Setting& setting, Rubric& rubric) {
    if (setting.name == "format") {
        if (const std::uint32_t format = whole_number_of(setting);
            format < 1 || format > kRubricFormat) {
            complain(setting.mark,
                     fmt::format("this release reads formats 1 to {} only", kRubricFormat));
        }
    } else if (setting.name == "points") {
        Names ids;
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
        rubric.waived = waivers_of(setting, assignment.finding_ids);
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
    } else {
        rubric.seed = whole_number_of(setting);
    }
}

void apply_file(const Assignment& assignment, const fs::path& file, Rubric& rubric) {
    if (fs::is_regular_file(file) && fs::file_size(file) > kMaxRubricBytes) {
        throw UsageError(file.string() + " is larger than a rubric's limit of 1 MiB");
    }
    const std::string text = source_text(read_file(file));
    try {
        const YAML::Node root = YAML::Load(text);
        for (const Setting& setting :
             settings_of({"a rubric", root.Mark(), root}, "a setting",
                         {"format", "points", "slip_share", "waive", "note_penalties",
                          "late_penalty_percent", "deadline", "seed", "hints"})) {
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

bool is_past_deadline(const Rubric& rubric, const std::optional<Moment>& submitted) {
    if (!rubric.deadline || !submitted) {
        return false;
    }
    if (!submitted->utc_offset) {
        return submitted->clock_reading > rubric.deadline->clock_reading;
    }
    if (!rubric.deadline->utc_offset) {
        throw UsageError(
            "the submissions' times have a time zone, so the rubric's deadline needs one too, such "
            "as +08:00");
    }
    return submitted->in_utc() > rubric.deadline->in_utc();
}

}  // namespace rasterlab
