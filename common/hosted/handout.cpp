#include "common/hosted/handout.hpp"

#include <fmt/format.h>

#include "common/assignment/shipping.hpp"
#include "common/score/rubric.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

/// Every id in them is one of the assignment's own, so none needs escaping.
std::string weights_source(const Weights& weights) {
    std::string text = "// The course's weights, from `rasterlab handout --rubric`.\n";
    for (const auto& [item, points] : weights.points) {
        text += fmt::format("weights.points[\"{}\"] = {};\n", item, points);
    }
    for (const auto& [note, points] : weights.note_penalties) {
        text += fmt::format("weights.note_penalties[\"{}\"] = {};\n", note, points);
    }
    for (const std::string& finding : weights.waived) {
        text += fmt::format("weights.waived.insert(\"{}\");\n", finding);
    }
    for (const auto& [key, choices] : weights.conventions) {
        text += fmt::format("weights.conventions[\"{}\"] = {{\"{}\"}};\n", key,
                            join({choices.begin(), choices.end()}, "\", \""));
    }
    return text + fmt::format("weights.slip_share = {};\nweights.has_bonus = {};\n",
                              weights.slip_share, weights.has_bonus);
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

std::string make_handout(const Assignment& assignment, const fs::path& rubric) {
    const std::string top = "rasterlab-" + assignment.folder.filename().string() + "/";
    std::map<std::string, std::string> names;
    for (const auto& [from, to] : listed_names(instructors_file(assignment, "handout.txt"), "")) {
        for (const auto& [name, bytes] : files_under(from, from)) {
            if (from != name && name.ends_with("/CMakeLists.txt")) {
                continue;
            }
            const fs::path place = from == to ? "framework/" + name : to + name.substr(from.size());
            names[name] = top + place.lexically_normal().string();
        }
    }
    FileSet files;
    for (const auto& [from, to] : names) {
        const std::string bytes = read_file(data_path(from));
        files[to] = from.ends_with("/weights.inc") ? weights_source(load_rubric(assignment, rubric))
                    : from.ends_with(".md")        ? relinked(bytes, from, names)
                                                   : bytes;
    }
    return pack(files, ArchiveFormat::zip);
}

}  // namespace rasterlab
