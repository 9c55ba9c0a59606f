#include "common/grader/intake/assignment_number.hpp"

#include <algorithm>

#include "common/grader/base/regex.hpp"
#include "common/grader/intake/file_kinds.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

std::string with_digits(std::string name) {
    // Chinese numerals, then full-width digits. Each takes three bytes.
    constexpr std::string_view kNumerals = "零一二三四五六七八九０１２３４５６７８９";
    for (size_t i = 0; i < 20; ++i) {
        if (const size_t at = name.find(kNumerals.substr(3 * i, 3)); at != std::string::npos) {
            name.replace(at, 3, std::to_string(i % 10));
        }
    }
    return name;
}

std::optional<int> first_number(const std::string& name, const std::regex& pattern) {
    std::smatch match;
    const std::string text = with_digits(lower_case(name.substr(0, 255)));
    if (!std::regex_search(text, match, pattern)) {
        return std::nullopt;
    }
    return std::stoi(match[match[1].matched ? 1 : 2]);
}

std::optional<int> number_of_folder(const std::string& name, Naming naming) {
    static const auto part = regex_of(
        "^(?:lec(?:ture)?|lesson|week|ch(?:ap(?:ter)?)?|course|unit|part|games101)"
        "[-_ .]*(\\d\\d?)(?!\\d)");
    static const auto bare = regex_of("^(?:第)?(\\d\\d?)(?!\\d)");
    static const auto any = regex_of("(?:^|\\D)(\\d\\d?)(?!\\d)");
    static const auto version = regex_of(
        "(?:(?:^|[^a-z])v|ver|version|rev|try|attempt|draft|final|copy|old|new|submi[a-z]*|版本?|"
        "副本|\\()"
        "[-_ .]*(\\d)|(\\d)(?:版|st|nd|rd)");
    if (first_number(name, version)) {
        return std::nullopt;
    }
    if (naming == Naming::any) {
        return first_number(name, any);
    }
    return first_number(name, naming == Naming::part ? part : bare);
}

const std::regex& assignment_name() {
    static const auto pattern = regex_of(
        "(?:assign[a-z]*|work|task|project|exercise|answer|作业|实验|"
        "(?:^|[^a-z])(?:hw|pa|ass|lab|job|ex|a|p))[-_ .#]*(\\d\\d?)(?!\\d)|第(\\d)次");
    return pattern;
}

}  // namespace

std::optional<int> named_assignment(const std::string& name) {
    return first_number(name, assignment_name());
}

std::string without_assignment_name(const std::string& name) {
    return std::regex_replace(with_digits(lower_case(name)), assignment_name(), " ",
                              std::regex_constants::format_first_only);
}

std::optional<int> number_in_path(const std::string& path, Naming naming) {
    const bool is_named = naming == Naming::assignment;
    for (const std::string& part : split(is_named ? path : folder_of(path), '/')) {
        if (const auto number =
                is_named ? named_assignment(part) : number_of_folder(part, naming)) {
            return number;
        }
    }
    return std::nullopt;
}

bool names_assignment(const std::string& path, int number) {
    const Strings parts = split(path, '/');
    return std::ranges::any_of(
        parts, [&](const std::string& part) { return named_assignment(part) == number; });
}

size_t shared_folders(const std::string& left, const std::string& right) {
    const auto end = std::mismatch(left.begin(), left.end(), right.begin(), right.end()).first;
    return static_cast<size_t>(std::count(left.begin(), end, '/'));
}

std::string below_folders(const std::string& path, size_t count) {
    size_t start = 0;
    for (size_t i = 0; i < count; ++i) {
        start = path.find('/', start) + 1;
    }
    return path.substr(start);
}

bool is_of_another_assignment(const std::string& path, const std::string& home) {
    const size_t shared = shared_folders(path, home);
    const std::string theirs = folder_of(below_folders(path, shared));
    const std::string ours = folder_of(below_folders(home, shared));
    if (const std::optional<int> number = number_in_path(theirs, Naming::assignment)) {
        return !names_assignment(home, *number) && number_in_path(ours, Naming::any) != number;
    }
    // Only numbered siblings say so much: beside src/, a folder called lib2/ is no assignment.
    const auto sibling = [](const std::string& folders) {
        return number_in_path(folders.substr(0, folders.find('/') + 1), Naming::any);
    };
    return sibling(theirs) && sibling(ours) && sibling(theirs) != sibling(ours);
}

}  // namespace rasterlab
