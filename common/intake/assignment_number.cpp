#include "common/intake/assignment_number.hpp"

#include <array>
#include <regex>

#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

std::string with_digits(std::string name) {
    constexpr std::array<std::string_view, 9> kNumerals = {"零", "一", "二", "三", "四",
                                                           "五", "六", "七", "八"};
    for (size_t digit = 0; digit < kNumerals.size(); ++digit) {
        if (const size_t at = name.find(kNumerals[digit]); at != std::string::npos) {
            name.replace(at, kNumerals[digit].size(), std::to_string(digit));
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

}  // namespace

std::optional<int> named_assignment(const std::string& name) {
    static const std::regex pattern(
        "(?:assign[a-z]*|work|task|project|exercise|answer|作业|实验|"
        "(?:^|[^a-z])(?:hw|pa|ass|lab|job|ex|a|p))[-_ .#]*(\\d\\d?)(?!\\d)|第(\\d)次");
    return first_number(name, pattern);
}

std::optional<int> assignment_of_path(const std::string& path) {
    static const std::regex leading_number(
        "^(?:lecture|lesson|week|chapter)?[-_ ]*(\\d\\d?)(?!\\d)");
    const std::vector<std::string> parts = split(path, '/');
    for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
        if (const std::optional<int> number = named_assignment(*part)) {
            return number;
        }
    }
    for (auto folder = parts.rbegin() + 1; folder != parts.rend(); ++folder) {
        if (const std::optional<int> number = first_number(*folder, leading_number)) {
            return number;
        }
    }
    return std::nullopt;
}

}  // namespace rasterlab
