#include "common/grader/diagnostics.hpp"

#include <fmt/format.h>

#include <optional>
#include <regex>

#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kMaxErrors = 5;
constexpr size_t kMaxLineBytes = 240;

struct Place {
    const Source* source;
    size_t line;
    bool operator==(const Place&) const = default;
};

std::optional<Place> student_place(const std::string& line, const Staged& staged) {
    static const std::regex pattern(R"((?:^|from )(?:\./)?student-(\d{1,6})\.cpp:(\d{1,9}))");
    std::smatch match;
    if (!std::regex_search(line, match, pattern) || std::stoul(match[1]) >= staged.sources.size()) {
        return std::nullopt;
    }
    return Place{staged.sources[std::stoul(match[1])], std::stoul(match[2])};
}

std::string abridged(const std::string& text) {
    const std::string safe = printable(text);
    return safe.size() <= kMaxLineBytes ? safe : shortened(safe, kMaxLineBytes) + "...";
}

/// Drops GCC's asides about what type names stand for, which are most of an Eigen error.
std::string without_asides(const std::string& message) {
    static const std::regex asides(R"( \{aka [^}]*\}| \[with [^\]]*\]| \[-[fW][^\]]*\])");
    return std::regex_replace(message, asides, "");
}

std::string show(const Place& place, const std::string& message) {
    const std::vector<std::string> lines = split(place.source->original, '\n');
    std::string shown = fmt::format("{}:{}: {}", place.source->name, place.line, message);
    if (place.line >= 1 && place.line <= lines.size()) {
        shown += fmt::format("\n{:>5} | {}", place.line, abridged(lines[place.line - 1]));
    }
    return shown;
}

}  // namespace

std::string explain_errors(const std::string& compiler_output, const Staged& staged) {
    std::vector<std::string> errors;
    std::optional<Place> latest;
    std::optional<Place> reported;
    for (std::string line : split(compiler_output, '\n')) {
        line = line.substr(0, 2000);
        const std::optional<Place> place = student_place(line, staged);
        latest = place ? place : latest;
        const size_t start = lower_case(line).find("error: ");
        const bool is_echo = latest && latest == reported;
        if (start == std::string::npos || is_echo || errors.size() == kMaxErrors) {
            continue;
        }
        const std::string message = abridged(without_asides(line.substr(start)));
        errors.push_back(latest ? show(*latest, message) : message);
        reported = latest;
    }
    return errors.empty() ? abridged(trimmed(compiler_output)) : join(errors, "\n");
}

}  // namespace rasterlab
