#include "common/grader/packaging/packages.hpp"

#include <fmt/format.h>

#include "common/grader/packaging/shipping.hpp"
#include "common/grader/packaging/variants.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// As common/student/weights.cpp reads it. Every id is the assignment's own, so none needs
/// escaping.
std::string weights_file(const Weights& weights) {
    std::string text = fmt::format(
        "# The course's weights, from `rasterlab handout --rubric`.\nformat = {}\nslip_share = "
        "{}\nhas_bonus = {}\n",
        kWeightsFormat, weights.slip_share, weights.has_bonus);
    const auto add_list = [&](const std::string& key, const std::set<std::string>& words) {
        text += fmt::format("{} = [\"{}\"]\n", key, join({words.begin(), words.end()}, "\", \""));
    };
    for (const auto& [item, points] : weights.points) {
        text += fmt::format("points.{} = {}\n", item, points);
    }
    for (const auto& [note, points] : weights.note_penalties) {
        text += fmt::format("note_penalties.{} = {}\n", note, points);
    }
    for (const auto& [key, choices] : weights.conventions) {
        add_list("conventions." + key, choices);
    }
    if (!weights.waived.empty()) {
        add_list("waived", weights.waived);
    }
    return text;
}

/// A page that was at `from` in the project, with its links following the files to their new names.
std::string relinked(std::string page, const fs::path& from,
                     const std::map<std::string, std::string>& names) {
    const fs::path folder = fs::path(names.at(from)).parent_path();
    for (size_t at = 0; (at = page.find("](", at)) != std::string::npos;) {
        at += 2;
        const size_t length = page.find_first_of(")#", at) - at;
        const auto moved =
            names.find((from.parent_path() / page.substr(at, length)).lexically_normal());
        if (moved != names.end()) {
            page.replace(at, length, fs::path(moved->second).lexically_relative(folder));
        }
    }
    return page;
}

}  // namespace

std::string make_handout(const Assignment& assignment, const fs::path& rubric_file) {
    const Rubric rubric = load_rubric(assignment, rubric_file);
    const std::string top = "rasterlab-" + assignment.folder.filename().string() + "/";
    std::map<std::string, std::string> names;
    std::map<std::string, std::string> lines =
        listed_names(instructors_file(assignment, "handout.txt"), "");
    lines.merge(listed_names(data_path("common/grader/packaging/handout/handout.txt"), ""));
    for (const auto& [from, to] : lines) {
        const std::string path = from.substr(0, from.find("/*"));
        for (const auto& [name, bytes] : files_under(from, path)) {
            names[name] =
                top + (from == to
                           ? "framework/" + name
                           : fs::path(to + name.substr(path.size())).lexically_normal().string());
        }
    }
    FileSet files;
    for (const auto& [from, to] : names) {
        files[to] = read_file(data_path(from));
        if (from.ends_with("/weights.toml")) {
            files[to] = weights_file(rubric);
        } else if (from.ends_with(".md")) {
            files[to] = relinked(files[to], from, names);
        }
    }
    follow_rubric(files, top, assignment, rubric);
    return pack(files, ArchiveFormat::zip);
}

}  // namespace rasterlab
