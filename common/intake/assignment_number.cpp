#include "common/intake/assignment_number.hpp"

#include <regex>

#include "common/text/strings.hpp"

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

}  // namespace

std::optional<int> named_assignment(const std::string& name) {
    static const std::regex pattern(
        "(?:assign[a-z]*|work|task|project|exercise|answer|作业|实验|"
        "(?:^|[^a-z])(?:hw|pa|ass|lab|job|ex|a|p))[-_ .#]*(\\d\\d?)(?!\\d)|第(\\d)次");
    return first_number(name, pattern);
}

std::optional<int> assignment_of_path(const std::string& path) {
    static const std::regex leading_number(
        "^(?:lecture|lesson|week|chapter|games101)?[-_ ]*(\\d\\d?)(?!\\d)");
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
