#include "common/grader/diagnostics.hpp"

#include <fmt/format.h>

#include <optional>
#include <regex>

#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kMaxLineBytes = 240;

struct Place {
    const Source* source;
    size_t line;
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
    std::optional<Place> place;
    std::string message;
    for (std::string line : split(compiler_output, '\n')) {
        line = line.substr(0, 2000);
        // The way to an error in a template comes before it, and to one in a macro after it.
        if (const std::optional<Place> here = student_place(line, staged);
            here && (message.empty() || !place)) {
            place = here;
        }
        const size_t start = lower_case(line).find("error: ");
        if (start != std::string::npos && message.empty()) {
            message = abridged(without_asides(line.substr(start)));
        }
    }
    if (message.empty()) {
        return abridged(trimmed(compiler_output));
    }
    return place ? show(*place, message) : message;
}

}  // namespace rasterlab
