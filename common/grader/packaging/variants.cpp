#include "common/grader/packaging/variants.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

using Words = std::map<std::string, Text>;

Text points_table(const Assignment& assignment, const Rubric& rubric) {
    Text table = say("handout.points");
    const auto add_row = [&](const Text& title, double points) {
        table = table + Text("| ") + title + Text(" | " + short_number(points) + " |\n");
    };
    for (const RubricItem& item : assignment.items) {
        if (rubric.has_bonus || !item.is_bonus) {
            add_row(item.title + (item.is_bonus ? say("step.bonus") : Text()),
                    rubric.points.at(item.id));
        }
    }
    for (const auto& [id, points] : rubric.by_hand) {
        add_row(say("handout.by_hand", {"`" + id + "`"}), points);
    }
    return table;
}

/// A section of variants.yaml applies if its name is among these.
Words words_for(const Assignment& assignment, const Rubric& rubric) {
    const Rubric usual = load_rubric(assignment);
    Words words =
        assignment.convention_words ? assignment.convention_words(rubric.conventions) : Words();
    if (!rubric.has_bonus) {
        words["no_bonus"] = {};
    }
    if (!rubric.has_bonus || rubric.points != usual.points || !rubric.by_hand.empty()) {
        words["own_points"] = points_table(assignment, rubric);
    }
    if (rubric.slip_share != usual.slip_share) {
        words["own_slip_share"] = short_number(100 * rubric.slip_share) + "%";
    }
    return words;
}

std::string filled_in(const std::string& pattern, const Words& words, Language language) {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const auto& [name, text] : words) {
        values.push_back(fmt::arg(name.c_str(), text.in(language)));
    }
    return fmt::vformat(pattern, values);
}

/// False if the passage is not there.
bool replace_passage(std::string& page, const YAML::Node& change, const std::string& replacement) {
    const auto opening = change[change["line"] ? "line" : "text"].as<std::string>();
    size_t begin = page.find(opening);
    size_t end = begin + opening.size();
    if (begin != std::string::npos && change["line"]) {
        begin = page.rfind('\n', begin) + 1;
        end = page.find('\n', end) + 1;
    }
    if (begin != std::string::npos && change["until"]) {
        end = page.find(change["until"].as<std::string>(), end);
    }
    if (begin == std::string::npos || end == std::string::npos) {
        return false;
    }
    page.replace(begin, end - begin, replacement);
    return true;
}

}  // namespace

void follow_rubric(FileSet& files, const std::string& top, const Assignment& assignment,
                   const Rubric& rubric) {
    const fs::path list = data_path(assignment.folder / "instructor/variants.yaml");
    const Words words = words_for(assignment, rubric);
    for (const auto& section : fs::exists(list) ? YAML::Load(read_file(list)) : YAML::Node()) {
        if (!words.contains(section.first.as<std::string>())) {
            continue;
        }
        for (const auto& file : section.second) {
            const auto name = file.first.as<std::string>();
            const Language language = contains(name, ".zh.") ? Language::zh : Language::en;
            for (const YAML::Node& change : file.second) {
                if (!replace_passage(
                        files.at(top + name), change,
                        filled_in(change["with"].as<std::string>(""), words, language))) {
                    throw GraderError(fmt::format("{}:{}: {} no longer has this passage",
                                                  list.string(), change.Mark().line + 1, name));
                }
            }
        }
    }
}

}  // namespace rasterlab
